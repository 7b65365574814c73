#pragma once

#include <optional>
#include <set>
#include <string_view>

// `Rules`, `for_each_setting`, `Preset`, `Mode` and each number's range are made from the catalogue.
#include "common/game/catalogue_types.hpp"

namespace interlace {

inline constexpr int ticks_per_second = 60;
inline constexpr int max_ticks = 24 * 60 * 60 * ticks_per_second;
inline constexpr int max_level = 99;
inline constexpr int max_previews = previews_range.max;

Rules rules_of(Preset preset);

/// A preset, if any, and then the settings of `values` that `named` lists.
struct RulesChange {
  std::optional<Preset> preset;
  Rules values;
  std::set<std::string_view> named;  // the literals of `for_each_setting`

  bool operator==(const RulesChange&) const = default;
};

Rules changed(Rules rules, const RulesChange& change);
/// With a stage or, for none, endless. Rules of a game that has no stages give way to those of one that has.
Rules with_stage(const Rules& rules, const SharedStage& stage);
/// Takes the settings that the change names, and nothing else.
void copy_named(const RulesChange& change, Rules& rules);
/// Gives the board the size and the speed of the rules' stage, if they have one.
void fit_to_stage(Rules& rules);
/// The change that turns any rules into these. It names every setting.
RulesChange change_to(const Rules& rules);
/// The smallest change from one to the other.
RulesChange change_between(const Rules& before, const Rules& after);

/// The setting's or the stage's, whichever comes first.
std::optional<int> time_limit_of(const Rules& rules);
/// Whether the round has a goal, and so many rows reach it.
bool reaches_goal(const Rules& rules, int lines);
int level_at(const Rules& rules, int lines, int sections);
int gravity_interval(const Rules& rules, int level);
/// The column at which the lane of the `rank`-th of `seats` occupied seats starts.
int lane_column(int rank, int seats, int width);

}  // namespace interlace
