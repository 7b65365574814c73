#include "common/game/display.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/game/catalogue.hpp"
#include "common/game/demos.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

Figure clock_figure(const GameView& view) {
  using enum FigureFormat;
  const auto limit = time_limit_of(view.rules);
  if (!limit) return {.label = Text::of("Time"), .format = time_since};
  if (in_sudden_death(view)) {
    return {.label = Text::of("Sudden death"),
            .format = time_since,
            .value = *limit,
            .icon = "bolt",
            .tone = "bad"};
  }
  return {.label = Text::of("Time left"),
          .format = time_until,
          .value = *limit,
          .urgent = counted_seconds * ticks_per_second};
}

std::optional<Seat> sole_top_scorer(const GameView& view) {
  std::optional<Seat> leader;
  std::int64_t best = 0;
  for (const SeatView& seat : view.seats) {
    if (seat.state == SeatState::benched || seat.score < best) continue;
    leader = seat.score > best ? std::optional{seat.seat} : std::nullopt;
    best = seat.score;
  }
  return view.in_round().size() > 1 ? leader : std::nullopt;
}

int ticks_left(const Figure& figure, int tick) {
  return static_cast<int>(std::clamp<std::int64_t>(figure.value - tick, 0, max_ticks));
}

std::string place_label(const GameView& view, const SeatView& own) {
  const auto ahead =
      std::ranges::count_if(view.seats, [&](const SeatView& it) { return it.score > own.score; });
  return fmt::format("{} / {}", ahead + 1, view.in_round().size());
}

}  // namespace

GameBrief brief_of(const Rules& rules) {
  const GameMode& mode = mode_of(rules);
  const Rules usual = rules_of(rules.preset);
  const bool custom = rules != (rules.stage ? with_stage(usual, rules.stage) : usual);
  // To the room, a game with changed settings is still the plain game of its mode.
  const GameEntry& game = game_entry(custom ? plain_game_of(rules.mode) : rules.preset);
  return {.key = game.key,
          .custom = custom,
          .name = game.name,
          .about = custom ? mode.goal(rules) : game.about,
          .goal = mode.goal(rules),
          .teams = mode.has_teams(),
          .rivals = mode.has_winners(),
          .stages = has_stages(game.key),
          .ranked_by = rules.goal_rows ? RankedBy::time : RankedBy::score,
          .classic = game_entry(rules.preset).classic,
          .demos = demos_for(game.key, rules)};
}

void present(GameView& view) {
  view.game = Shared{brief_of(view.rules)};
  present_standing(view);
}

void present_standing(GameView& view) {
  view.figures.clear();
  if (view.phase != Phase::lobby) {
    view.figures = mode_of(view.rules).figures(view);
    view.figures.push_back(clock_figure(view));
  }
  view.outcome = view.phase == Phase::over ? Shared{outcome_of(view)} : Shared<Outcome>{};
  view.leader = sole_top_scorer(view);
  view.alarm = view.phase == Phase::playing && view.lives == 1 && view.haul && view.haul->most_lives > 1;
}

std::vector<Preset> offered_games(const GameView& view) {
  std::vector<Preset> games;
  for (const GameEntry& game : catalogue().games) {
    const bool is_chosen = view.game && view.game->key == game.key;
    if (is_chosen || std::ssize(view.seats) <= game.most_players) games.push_back(game.key);
  }
  return games;
}

std::optional<std::string> figure_text(const Figure& figure, const GameView& view, int tick,
                                       std::optional<Seat> own) {
  switch (figure.format) {
    case FigureFormat::number: break;
    case FigureFormat::score: return score_label(figure.value);
    case FigureFormat::time_since:
      return clock_label(static_cast<int>(std::max<std::int64_t>(0, tick - figure.value)));
    // Rounded up, so that 0:00 is the end.
    case FigureFormat::time_until: return clock_label(ticks_left(figure, tick) + ticks_per_second - 1);
    case FigureFormat::own_score:
    case FigureFormat::own_place: {
      const SeatView* seat = own ? view.find(*own) : nullptr;
      if (seat == nullptr || seat->state == SeatState::benched) return std::nullopt;
      return figure.format == FigureFormat::own_score ? score_label(seat->score) : place_label(view, *seat);
    }
  }
  return figure.of ? fmt::format("{} / {}", figure.value, *figure.of) : std::to_string(figure.value);
}

bool is_clock(const Figure& figure) {
  return figure.format == FigureFormat::time_since || figure.format == FigureFormat::time_until;
}

bool is_urgent(const Figure& figure, int tick) {
  return figure.urgent && ticks_left(figure, tick) <= *figure.urgent;
}

std::optional<Team> leading_team(const GameView& view) {
  if (view.teams.size() != max_teams || view.teams[0].score == view.teams[1].score) return std::nullopt;
  return view.teams[1].score > view.teams[0].score ? 1 : 0;
}

bool in_sudden_death(const GameView& view) {
  return view.phase == Phase::playing && view.tick >= time_limit_of(view.rules).value_or(max_ticks);
}

std::optional<int> seconds_left(const GameView& view, int tick) {
  const auto limit = time_limit_of(view.rules);
  if (!limit || tick >= *limit) return std::nullopt;
  return (*limit - tick + ticks_per_second - 1) / ticks_per_second;
}

float danger_of(const GameView& view, SeatSet seats) {
  if (view.phase != Phase::playing) return 0;
  int worst = view.alarm ? alarm_danger : 0;
  int sum = 0;
  for (const SeatView& seat : view.seats) {
    if (seats.contains(seat.seat)) worst = std::max(worst, seat.danger);
    sum += seat.danger;
  }
  if (seats.empty()) worst = std::max(worst, sum / std::max(1, view.in_round().size()));
  return static_cast<float>(worst) / most_danger;
}

Text team_text(Team team) {
  return team == 0 ? Text::as("team", "Sun") : Text::as("team", "Moon");
}

std::string clock_label(int ticks) {
  const int seconds = ticks / ticks_per_second;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string stopwatch_label(int ticks) {
  return fmt::format("{}.{:02}", clock_label(ticks), ticks % ticks_per_second * 100 / ticks_per_second);
}

std::string score_label(std::int64_t score) {
  std::string digits = std::to_string(score);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(digits.begin() + at, ',');
  return digits;
}

}  // namespace interlace
