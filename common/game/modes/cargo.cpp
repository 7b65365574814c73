#include "common/game/modes/cargo.hpp"

#include <algorithm>

#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

constexpr int spare_lives = 3;
constexpr int crew_lives = 5;
constexpr int seats_for_a_life = 3;
constexpr int rows_per_life = 3;

constexpr int usual_crate_ticks = 7 * ticks_per_second;
constexpr int first_cargo_tick = 2 * ticks_per_second;
/// The pace starts at this, and rises by 1 at each step.
constexpr int first_pace = 4;
constexpr int pace_step_ticks = 30 * ticks_per_second;

constexpr int crew_pace_step_ticks = 45 * ticks_per_second;
constexpr int level_ticks = 35 * ticks_per_second;

/// Nothing could get behind a crate at a wall.
constexpr int wall_gap = 2;
/// And two must get behind a safe.
constexpr int safe_wall_gap = 7;
constexpr int dock_width = 4;
constexpr int nearest_dock = 3;
constexpr int farthest_dock = 8;

constexpr int delivery_points = 300;
constexpr int streak_points = 30;
constexpr int longest_paid_streak = 10;
constexpr int most_paid_handlers = 3;

/// Steps of the golden ratio keep crates that follow each other far apart, and pass nobody over.
int crate_column(int number, int width, int gap, SplitMix& random) {
  constexpr std::int64_t whole = 65536;
  constexpr std::int64_t golden = 40503;
  const int places = std::max(1, width - 2 * gap - 1);
  const auto even = static_cast<int>(number * golden % whole * places / whole);
  return gap + (even + random.below(box_size)) % places;
}

Columns dock_for(int col, int width, SplitMix& random) {
  const int distance = nearest_dock + random.below(farthest_dock - nearest_dock + 1);
  const int left = col - distance - 2;
  const int right = col + distance;
  const bool prefers_left = random.below(2) == 0;
  const bool goes_left = right + dock_width > width || (prefers_left && left >= 0);
  const int first = std::clamp(goes_left ? left : right, 0, width - dock_width);
  return {first, first + dock_width};
}

int rows_for_a_life(const Rules& rules, int width) {
  return rules.teamwork ? std::max(rows_per_life, width - 14) : rows_per_life;
}

/// In a large crew a neighbour is always free, so it misses nothing until it is swamped. Short rushes cost it
/// a life here and there instead.
std::int64_t credit_of_large_crew(int tick, std::int64_t crew) {
  constexpr int first_rush_tick = 60 * ticks_per_second;
  constexpr int rush_ticks = 6 * ticks_per_second;
  constexpr int ticks_between_rushes = 30 * ticks_per_second;
  const bool is_rush = tick >= first_rush_tick && tick % ticks_between_rushes < rush_ticks;
  return (is_rush ? 20 : 2) * std::clamp<std::int64_t>(crew - 4, 0, 16) +
         first_pace * std::max<std::int64_t>(0, crew - 20);
}

std::int64_t credit_for_a_tick(const Rules& rules, int tick, std::int64_t crew) {
  if (!rules.teamwork) return (crew + 1) * (first_pace + tick / pace_step_ticks);
  return (crew + 1) * (first_pace + tick / crew_pace_step_ticks) + credit_of_large_crew(tick, crew);
}

/// What the k-th crate is under `teamwork`. The turns are fixed, so that a crew can learn them.
Crate freight_of(int number, int level) {
  if (number % 5 == 2 || (number % 5 == 4 && level >= 2))
    return {.kind = ThingKind::safe, .weight = level >= 6 && number % 15 == 2 ? 3 : 2};
  if (number % 5 == 0 && level >= 3) return {.kind = ThingKind::glass};
  if (number % 10 == 3 && level >= 4) return {.kind = ThingKind::powder};
  return {};
}

}  // namespace

std::set<ThingKind> CargoMode::things(const Rules& rules) const {
  using enum ThingKind;
  return rules.teamwork ? std::set{crate, safe, glass, powder} : std::set{crate};
}

/// Crates need elbow room: three sections for four players.
int CargoMode::width(const Rules& rules, int seats_at_start) const {
  const int roomy = 10 * ((3 * seats_at_start + 3) / 4);
  return rules.width.value_or(std::clamp(roomy, 20, static_cast<int>(width_range.max)));
}

/// By the clock, since clearing rows is what saves a crew. Faster falling also ends the round for a crew so
/// large that more crates would have no ids.
int CargoMode::level(const Rules& rules, const Standing& standing, int /*sections*/) const {
  return rules.speed_up && !rules.stage ? std::min(max_level, 1 + standing.tick / level_ticks) : 1;
}

void CargoMode::begin(const Rules& rules, int seats, Standing& standing) const {
  // A crew's lives grow slowly with it, or a large one would never be in danger.
  standing.lives =
      rules.lives.value_or(rules.teamwork ? crew_lives + seats / seats_for_a_life : spare_lives + seats);
  standing.haul = Haul{.most_lives = *standing.lives, .rows_to_life = rows_for_a_life(rules, standing.width)};
}

void CargoMode::send_crates(const Rules& rules, const Standing& standing, int crew,
                            CrateSupply& supply) const {
  if (standing.tick < first_cargo_tick) return;
  const std::int64_t price = std::int64_t{rules.crate_ticks.value_or(usual_crate_ticks)} * 3 * first_pace;
  supply.credit += credit_for_a_tick(rules, standing.tick, crew);
  if (supply.sent > 0 && supply.credit < price) return;
  supply.credit %= price;
  ++supply.sent;
  Crate crate = rules.teamwork ? freight_of(supply.sent, level(rules, standing, 0)) : Crate{};
  const int gap = crate.weight > 1 ? std::min(safe_wall_gap, standing.width / 2 - 1) : wall_gap;
  const int col = crate_column(supply.sent, standing.width, gap, supply.random);
  crate.piece = crate_at(box_crate, {hook_row(rules), col});
  crate.hook_ticks = rules.hook_ticks.value_or(0) * crate.weight;
  const Columns dock = dock_for(col, standing.width, supply.random);
  if (thing_of(crate.kind).is_cargo()) crate.dock = dock;
  supply.due.push_back(crate);
}

Arrival CargoMode::land(const Rules& rules, const Crate& crate, Landing landing, Standing& standing) const {
  Haul& haul = *standing.haul;
  const bool arrived = landing == Landing::landed;
  if (!arrived || !is_at_dock(crate, crate.piece)) {
    ++haul.lost;
    if (landing == Landing::broken) ++haul.broken;
    if (crate.weight > 1 && crate.handlers.size() < 2) ++haul.too_heavy;
    haul.streak = 0;
    if (standing.lives > 0) --*standing.lives;
    return {.turns_to_stone = arrived};
  }
  const int points = delivery_points + streak_points * std::min(haul.streak, longest_paid_streak);
  const int handlers = std::clamp(crate.handlers.size(), 1, most_paid_handlers);
  ++haul.delivered;
  ++haul.streak;
  return {
      .delivered = true,
      .points = points * (1 + handlers) / 2 * std::min(crate.weight, handlers) * level(rules, standing, 0)};
}

void CargoMode::note_rows(const Rules& rules, int rows, Standing& standing) const {
  Haul& haul = *standing.haul;
  for (; rows > 0 && standing.lives > 0 && standing.lives < haul.most_lives; --rows) {
    if (--haul.rows_to_life > 0) continue;
    haul.rows_to_life = rows_for_a_life(rules, standing.width);
    ++*standing.lives;
  }
}

bool CargoMode::is_over(const Rules& rules, const Standing& standing) const {
  return standing.lives == 0 || GameMode::is_over(rules, standing);
}

Text CargoMode::goal(const Rules& rules) const {
  const auto limit = rules.time_limit_ticks;
  return limit ? Text::of("Push as many crates onto their ships as you can in {}.", clock_label(*limit))
               : Text::of("Push the crates onto their ships. Each miss costs a life.");
}

void CargoMode::add_lives(const GameView& view, const Haul& haul, std::vector<Figure>& figures) {
  const auto lives = view.lives;
  if (!lives) return;
  figures.push_back({.label = Text::of("Lives"),
                     .value = *lives,
                     .icon = "heart",
                     .tone = *lives <= 1 ? "bad" : "",
                     .aside = true});
  if (*lives > 0 && *lives < haul.most_lives)
    figures.push_back(
        {.label = Text::of("Rows to a life"), .value = haul.rows_to_life, .tone = "good", .aside = true});
}

std::vector<Figure> CargoMode::figures(const GameView& view) const {
  std::vector figures{score_figure(Text::of("Score"), view.score)};
  add_lives(view, view.haul.value_or(Haul{}), figures);
  return figures;
}

Outcome CargoMode::outcome(const GameView& view) const {
  const Haul haul = view.haul.value_or(Haul{});
  Outcome outcome = GameMode::outcome(view);
  outcome.details = Text::of("Round over · Delivered: {} · Lost: {} · Rows: {} · Time: {}", haul.delivered,
                             haul.lost, view.lines, clock_label(view.tick));
  return outcome;
}

const GameMode& cargo_mode(const Rules& rules) {
  static const CargoMode mode;
  return rules.stage ? stage_mode() : mode;
}

}  // namespace interlace
