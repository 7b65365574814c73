#include <algorithm>

#include "common/game/modes/cargo.hpp"

#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

int bays_in(const Stage& stage, int width) {
  return std::max(1, width / stage.bay.width());
}

void count_stars(const Stage& stage, Standing& standing) {
  Haul& haul = *standing.haul;
  const auto is_earned = [&](Star star) {
    return std::int64_t{haul.delivered} * 100 >= std::int64_t{star.percent} * haul.total.value_or(0) &&
           standing.lines >= star.rows * bays_in(stage, standing.width);
  };
  haul.stars = static_cast<int>(std::ranges::find_if_not(stage.stars, is_earned) - stage.stars.begin());
}

int crates_for(Star star, int total) {
  return (star.percent * total + 99) / 100;
}

Figure delivered_figure(const Stage& stage, const Haul& haul) {
  constexpr int star_breadth =
      12;  // percent of the bar, so that two that ask for the same crates stand apart
  const int total = std::max(1, haul.total.value_or(0));
  std::vector<int> marks(max_stars);
  for (int index = max_stars - 1, most = 100; index >= 0; --index) {
    marks[index] =
        std::clamp(100 * crates_for(stage.stars.at(index), total) / total, index * star_breadth, most);
    most = marks[index] - star_breadth;
  }
  return {.label = Text::of("Delivered"),
          .value = haul.delivered,
          .of = haul.total,
          .filled = 100 * std::min(haul.delivered, total) / total,
          .marks = std::move(marks),
          .stars = haul.stars.value_or(0)};
}

/// Names whatever cost most crates.
Text why_it_failed(const GameView& view, const Haul& haul) {
  const Star star = view.rules.stage->stars.front();
  const int total = haul.total.value_or(0);
  const int wanted = crates_for(star, total);
  if (haul.delivered >= wanted) return Text::of("Enough crates, but too few rows were cleared.");
  const int missed = haul.lost - haul.broken - haul.too_heavy;
  const int waiting = total - haul.delivered - haul.lost;
  const int most = std::max({missed, waiting, haul.broken, haul.too_heavy});
  if (most == haul.too_heavy)
    return Text::of("Delivered {} of the {} needed. A safe takes two: push your friend into it.",
                    haul.delivered, wanted);
  if (most == haul.broken)
    return Text::of("Delivered {} of the {} needed. Glass breaks if it is slammed or pushed against a wall.",
                    haul.delivered, wanted);
  if (most == waiting && view.tick >= time_limit_of(view.rules).value_or(max_ticks))
    return Text::of("Delivered {} of the {} needed. The time ran out.", haul.delivered, wanted);
  if (most == waiting)
    return Text::of("Delivered {} of the {} needed. The round ended early.", haul.delivered, wanted);
  return Text::of("Delivered {} of the {} needed. The others missed their ships.", haul.delivered, wanted);
}

/// Cargo with the crates that a stage lists, which ends when the last has landed.
class StageMode final : public CargoMode {
 public:
  std::set<ThingKind> things(const Rules& rules) const override {
    std::set<ThingKind> kinds;
    for (const StageCrate& crate : rules.stage->crates) kinds.insert(crate.kind);
    for (const Crate& machine : rules.stage->machines) kinds.insert(machine.kind);
    for (const Fixture& fixture : rules.stage->fixtures) kinds.insert(fixture.kind);
    return kinds;
  }

  int width(const Rules& rules, int seats_at_start) const override {
    const Stage& stage = *rules.stage;
    // Cogs and rams have the ids of crates, and must leave half of them.
    const int by_machines = max_crates / 2 / std::max(1, static_cast<int>(stage.machines.size()));
    const int most = std::min(bays_in(stage, width_range.max), by_machines);
    return stage.bay.width() * std::clamp((seats_at_start + stage.crew - 1) / stage.crew, 1, most);
  }

  Columns bay_at(const Rules& rules, int col, int /*width*/) const override {
    const int first = col - col % rules.stage->bay.width();
    return {first, first + rules.stage->bay.width()};
  }

  int lane(const Rules& rules, LanePlace place, int width) const override {
    const int bay_width = std::min(width, rules.stage->bay.width());
    const auto [bay, within] = spread(place, bays_in(*rules.stage, width));
    return bay * bay_width + lane_column(within.rank, within.count, bay_width);
  }

  void begin(const Rules& rules, int seats, Standing& standing) const override {
    CargoMode::begin(rules, seats, standing);
    standing.lives = rules.lives;
    const int bays = bays_in(*rules.stage, standing.width);
    int total = 0;
    for (int bay = 0; bay < bays; ++bay) {
      for (const StageCrate& crate : rules.stage->crates)
        total += crate.crew <= share_of(seats, bays, bay) && thing_of(crate.kind).is_cargo() ? 1 : 0;
    }
    standing.haul->most_lives = rules.lives.value_or(0);
    standing.haul->total = total;
    standing.haul->stars = 0;
  }

  void send_crates(const Rules& rules, const Standing& standing, int /*crew*/,
                   CrateSupply& supply) const override {
    const Stage& stage = *rules.stage;
    const int bays = bays_in(stage, standing.width);
    for (; supply.sent < std::ssize(stage.crates); ++supply.sent) {
      const StageCrate& crate = stage.crates[supply.sent];
      if (crate.second * ticks_per_second > standing.tick) return;
      for (int bay = 0; bay < bays; ++bay) {
        if (crate.crew > share_of(supply.seats_at_start, bays, bay)) continue;
        const int by = bay * stage.bay.width();
        Crate& due = supply.due.emplace_back(
            Crate{.piece = shifted(crate.piece, {0, by}),
                  .kind = crate.kind,
                  .weight = crate.weight,
                  .dock_row = crate.dock_row,
                  .hook_ticks = crate.hook_ticks.value_or(stage.hook_ticks.value_or(0))});
        if (thing_of(crate.kind).is_cargo()) due.dock = Columns{crate.dock.first + by, crate.dock.last + by};
      }
    }
  }

  Arrival land(const Rules& rules, const Crate& crate, Landing landing, Standing& standing) const override {
    const Arrival arrival = CargoMode::land(rules, crate, landing, standing);
    count_stars(*rules.stage, standing);
    return arrival;
  }

  void note_rows(const Rules& rules, int rows, Standing& standing) const override {
    CargoMode::note_rows(rules, rows, standing);
    count_stars(*rules.stage, standing);
  }

  bool is_over(const Rules& rules, const Standing& standing) const override {
    const Haul& haul = *standing.haul;
    return haul.delivered + haul.lost >= haul.total ||
           standing.tick >= time_limit_of(rules).value_or(max_ticks) || CargoMode::is_over(rules, standing);
  }

  Text goal(const Rules& rules) const override {
    const Star first = rules.stage->stars.front();
    return first.rows == 0
               ? Text::of("Deliver {}% of the crates to win a star.", first.percent)
               : Text::of("Deliver {}% of the crates, and clear rows, to win a star.", first.percent);
  }

  std::vector<Figure> figures(const GameView& view) const override {
    const Haul haul = view.haul.value_or(Haul{});
    const Stage& stage = *view.rules.stage;
    std::vector figures{delivered_figure(stage, haul)};
    // Rows matter only while the next star waits for them.
    const Star next = stage.stars.at(std::min(figures.front().stars, max_stars - 1));
    if (const int rows = next.rows * bays_in(stage, view.board.width()); view.lines < rows) {
      figures.push_back(rows_figure(view));
      figures.back().of = rows;
    }
    add_lives(view, haul, figures);
    return figures;
  }

  Outcome outcome(const GameView& view) const override {
    Outcome outcome = CargoMode::outcome(view);
    outcome.stars = view.haul.value_or(Haul{}).stars.value_or(0);
    outcome.festive = outcome.stars > 0;
    outcome.headline = outcome.festive ? Text::of("Stage complete!") : Text::of("Not quite");
    outcome.figure.clear();
    if (!outcome.festive) outcome.details = why_it_failed(view, view.haul.value_or(Haul{}));
    return outcome;
  }
};

}  // namespace

const GameMode& stage_mode() {
  static const StageMode mode;
  return mode;
}

}  // namespace interlace
