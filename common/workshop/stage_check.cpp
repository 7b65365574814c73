#include "common/workshop/stage_check.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "common/game/rules.hpp"
#include "common/workshop/crate_reach.hpp"

namespace interlace {
namespace {

void check_wires(const Stage& stage, std::vector<StageProblem>& problems) {
  const auto has_gate = [&](int wire) {
    return std::ranges::any_of(
        stage.fixtures, [&](const Fixture& it) { return it.kind == ThingKind::gate && it.wire == wire; });
  };
  for (const Fixture& it : stage.fixtures) {
    if (it.kind == ThingKind::gate && !has_switch(stage, it))
      problems.push_back({Text::of("This gate has no plate or cog to open it."), it.row, it.columns.first});
    if (!has_gate(it.wire))
      problems.push_back({Text::of("This plate is wired to no gate."), it.row, it.columns.first});
  }
  for (const Crate& it : stage.machines) {
    const Cell corner = corner_of_crate(it.piece);
    if (it.kind == ThingKind::cog && !has_gate(it.wire))
      problems.push_back({Text::of("This cog is wired to no gate."), corner.row, corner.col});
  }
}

void check_order_of_stars(const Stage& stage, std::vector<StageProblem>& problems) {
  for (int star = 1; star < max_stars; ++star) {
    const auto [before, own] = std::pair{stage.stars.at(star - 1), stage.stars.at(star)};
    if (own.percent < before.percent || own.rows < before.rows)
      problems.push_back(
          {Text::of("The stars are out of order: star {} asks for less than star {}.", star + 1, star)});
  }
}

std::optional<Text> fault_of_crate(const Stage& stage, const StageCrate& crate, const CrateSearch& search) {
  if (stage.time_limit_ticks && crate.second * ticks_per_second >= *stage.time_limit_ticks)
    return Text::of("This crate comes after the time is up.");
  switch (search.reach_of(crate)) {
    case CrateReach::nowhere:
      return Text::of("This crate cannot be pushed: there is no room to stand behind it.");
    case CrateReach::elsewhere: return Text::of("This crate cannot reach its dock.");
    case CrateReach::dock: break;
  }
  return std::nullopt;
}

/// The most that any size of crew could earn, if it delivered all the crates that are `sound`.
int most_stars(const Stage& stage, const std::vector<bool>& sound) {
  int most = 0;
  for (int crew = 1; crew <= stage.crew; ++crew) {
    int all = 0;
    int delivered = 0;
    for (std::size_t index = 0; index < stage.crates.size(); ++index) {
      if (stage.crates[index].dock == Columns{} || stage.crates[index].crew > crew) continue;
      ++all;
      delivered += sound[index] ? 1 : 0;
    }
    int stars = 0;
    while (stars < max_stars && 100 * delivered >= stage.stars.at(stars).percent * all) ++stars;
    most = std::max(most, stars);
  }
  return most;
}

}  // namespace

StageCheck check_stage(const SharedStage& stage) {
  StageCheck check;
  const CrateSearch search{stage};
  std::vector<bool> sound;
  for (const StageCrate& crate : stage->crates) {
    auto fault = crate.dock == Columns{} ? std::nullopt : fault_of_crate(*stage, crate, search);
    const Cell corner = corner_of_crate(crate.piece);
    if (fault) check.problems.push_back({*fault, corner.row, corner.col, static_cast<int>(sound.size())});
    sound.push_back(!fault);
  }
  check_wires(*stage, check.problems);
  check_order_of_stars(*stage, check.problems);
  const int stars = most_stars(*stage, sound);
  check.can_be_won = stars > 0;
  if (stars == 0)
    check.problems.push_back({Text::of("The stage cannot be won: too few crates can be delivered.")});
  if (stars > 0 && stars < max_stars)
    check.problems.push_back({Text::of("Star {} cannot be earned.", stars + 1)});
  return check;
}

}  // namespace interlace
