#include <algorithm>

#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr int court_width = 20;
constexpr int seats_per_court = 4;
constexpr int usual_gold_ticks = 8 * ticks_per_second;
constexpr int first_gold_tick = 3 * ticks_per_second;
constexpr int gold_points = 800;
constexpr int longest_sudden_death = 3 * 60 * ticks_per_second;

int courts_in(int width) {
  return (width + court_width - 1) / court_width;
}

Columns ground_of(Team team, int court, int width) {
  return part_of(width, max_teams * courts_in(width), max_teams * court + team);
}

/// The last is the last that has time to be fought over and to land.
int weight_of_gold(const Rules& rules, int tick, int every) {
  constexpr int time_for_the_last = 20 * ticks_per_second;
  const int left = rules.time_limit_ticks.value_or(max_ticks) - time_for_the_last - tick;
  if (left >= 0 && left < every) return max_weight;
  return (tick - first_gold_tick) / every % 3 == 2 ? 2 : 1;
}

/// The percent of the rope that is team 0's. The first gold must not pull it all the way.
int rope_share(std::int64_t first, std::int64_t second) {
  constexpr std::int64_t slack = std::int64_t{2} * gold_points;
  return static_cast<int>(100 * (first + slack) / (first + second + 2 * slack));
}

/// Two teams. The board is a row of courts, each with team 0's ground on its left and team 1's on its right,
/// and gold crates fall on the border between them.
class TugMode final : public GameMode {
 public:
  bool has_winners() const override { return true; }
  bool has_teams() const override { return true; }
  bool has_crates() const override { return true; }
  std::set<ThingKind> things(const Rules& rules) const override {
    return rules.teamwork ? std::set{ThingKind::crate, ThingKind::safe} : std::set{ThingKind::crate};
  }

  int width(const Rules& rules, int seats_at_start) const override {
    return rules.width.value_or(court_width *
                                std::max(1, (seats_at_start + seats_per_court - 1) / seats_per_court));
  }

  /// Team 1's lanes are the mirror image of those that team 0 would have.
  int lane(const Rules& /*rules*/, LanePlace place, int width) const override {
    const auto [court, within] = spread(place, courts_in(width));
    const Columns ground = ground_of(0, court, width);
    const int room = std::max(box_size, ground.last - ground.first);
    const int col = std::min(ground.first + lane_column(within.rank, within.count, room), width - box_size);
    return place.team == 1 ? width - box_size - col : col;
  }

  Columns bay_at(const Rules& /*rules*/, int col, int width) const override {
    int court = 0;
    while (court + 1 < courts_in(width) && col >= ground_of(1, court, width).last) ++court;
    return {ground_of(0, court, width).first, ground_of(1, court, width).last};
  }

  void begin(const Rules& /*rules*/, int /*seats*/, Standing& standing) const override {
    standing.teams.resize(max_teams);
    for (Team team = 0; team < max_teams; ++team) {
      for (int court = 0; court < courts_in(standing.width); ++court) {
        standing.teams[team].ground.push_back(ground_of(team, court, standing.width));
      }
    }
  }

  void send_crates(const Rules& rules, const Standing& standing, int /*crew*/,
                   CrateSupply& supply) const override {
    const int since_first = standing.tick - first_gold_tick;
    const int every = rules.crate_ticks.value_or(usual_gold_ticks);
    if (since_first < 0 || since_first % every != 0) return;
    const int weight = rules.teamwork ? weight_of_gold(rules, standing.tick, every) : 1;
    for (const Columns ground : standing.teams[0].ground) {
      supply.due.push_back({.piece = crate_at(box_crate, {hook_row(rules), ground.last - 1}),
                            .kind = weight > 1 ? ThingKind::safe : ThingKind::crate,
                            .weight = weight,
                            .hook_ticks = rules.hook_ticks.value_or(0) * weight});
    }
  }

  Arrival land(const Rules& /*rules*/, const Crate& crate, Landing landing,
               Standing& standing) const override {
    const auto team = landing == Landing::landed ? team_under(crate.piece, standing.teams) : std::nullopt;
    if (!team) return {};
    ++standing.teams[*team].crates;
    return {.delivered = true, .points = gold_points * crate.weight, .team = team};
  }

  bool is_over(const Rules& rules, const Standing& standing) const override {
    if (!GameMode::is_over(rules, standing)) return false;
    return standing.teams[0].score != standing.teams[1].score ||
           standing.tick >= *rules.time_limit_ticks + longest_sudden_death;
  }

  Text goal(const Rules& rules) const override {
    const auto limit = rules.time_limit_ticks;
    return limit ? Text::of("Push the gold onto your ground. The team ahead after {} wins.",
                            clock_label(*limit))
                 : Text::of("Push the gold onto your ground. The team ahead at the end wins.");
  }

  std::vector<Figure> figures(const GameView& view) const override {
    std::vector<Figure> figures;
    figures.reserve(view.teams.size());
    for (Team team = 0; team < std::ssize(view.teams); ++team) {
      figures.push_back({.label = team_text(team),
                         .format = FigureFormat::score,
                         .value = view.teams[team].score,
                         .icon = "own",
                         .tone = "own",
                         .team = team,
                         .leads = leading_team(view) == team});
    }
    if (figures.size() == max_teams)
      figures.front().filled = rope_share(view.teams[0].score, view.teams[1].score);
    return figures;
  }

  Outcome outcome(const GameView& view) const override {
    const auto ahead = leading_team(view);
    Outcome outcome{.headline = ahead ? Text::of("Team {} wins!", team_text(*ahead)) : Text::of("A tie"),
                    .details = GameMode::outcome(view).details,
                    .festive = ahead.has_value(),
                    .team = ahead};
    for (const TeamStanding& team : view.teams)
      outcome.figure += (outcome.figure.empty() ? "" : " : ") + score_label(team.score);
    for (const TeamStanding& team : view.teams) outcome.score = std::max(outcome.score, team.score);
    int greatest_handicap = 0;
    for (const SeatView& seat : view.seats) {
      if (seat.state == SeatState::benched || !seat.team || *seat.team >= std::ssize(view.teams)) continue;
      if (view.teams[*seat.team].score < outcome.score) continue;
      outcome.winners.insert(seat.seat);
      if (seat.score > 0) outcome.scorers.insert(seat.seat);
      greatest_handicap = std::max(greatest_handicap, seat.handicap);
    }
    // A handicap can win a round, but not a place among the high scores.
    outcome.score /= 1 + greatest_handicap;
    return outcome;
  }
};

}  // namespace

const GameMode& tug_mode(const Rules& /*rules*/) {
  static const TugMode mode;
  return mode;
}

}  // namespace interlace
