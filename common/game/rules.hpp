#pragma once

#include <cstdint>
#include <optional>
#include <set>
#include <string_view>

#include "common/base/range.hpp"
#include "common/game/shape.hpp"
#include "common/game/stage.hpp"

namespace interlace {

inline constexpr int ticks_per_second = 60;
inline constexpr int max_ticks = 24 * 60 * 60 * ticks_per_second;
inline constexpr int max_level = 99;
inline constexpr int max_previews = 5;

inline constexpr Range width_range{5, 320};
inline constexpr Range height_range{10, 60};
inline constexpr Range gravity_range{1, 3600};
inline constexpr Range lives_range{1, 999};

enum class Preset : std::uint8_t { original, standard, versus, cargo, tug, sprint };
enum class Mode : std::uint8_t { coop, versus, cargo, tug };
enum class Randomizer : std::uint8_t { uniform, bag };

constexpr auto keywords(Preset /*tag*/) {
  return std::to_array<std::string_view>({"original", "standard", "versus", "cargo", "tug", "sprint"});
}
constexpr auto keywords(Mode /*tag*/) {
  return std::to_array<std::string_view>({"coop", "versus", "cargo", "tug"});
}
constexpr auto keywords(Randomizer /*tag*/) {
  return std::to_array<std::string_view>({"uniform", "bag"});
}

/// The defaults are the `standard` preset.
struct Rules {
  Preset preset = Preset::standard;
  Mode mode = Mode::coop;
  std::optional<int> width;
  int height = 30;
  std::optional<int> section_width = 20;
  ShapeSet pieces;
  Randomizer randomizer = Randomizer::bag;
  int previews = 3;
  int gravity_ticks = 30;
  bool speed_up = true;
  int lock_delay_ticks = 30;
  bool push = true;
  bool kicks = true;
  bool hard_drop = true;
  bool hold = true;
  bool revive = true;
  std::optional<int> max_lifts = 10;
  std::optional<int> time_limit_ticks;
  // These came after release 1, and their defaults are "off".
  int shove_ticks = 0;
  std::optional<int> lane_ticks;
  std::optional<int> knockout_ticks;
  bool steals_and_assists = false;
  std::optional<int> crate_ticks;
  std::optional<int> lives;
  SharedStage stage;
  std::optional<int> goal_rows;

  bool operator==(const Rules&) const = default;
};

/// The settings that release 1 lacks, as `for_each_setting` visits them.
template <class Visitor>
void for_each_added_setting(const Visitor& visit) {
  visit("shove_ticks", &Rules::shove_ticks, Range{0, 60});
  visit("lane_ticks", &Rules::lane_ticks, Range{1, max_ticks});
  visit("knockout_ticks", &Rules::knockout_ticks, Range{1, 3600});
  visit("steals_and_assists", &Rules::steals_and_assists);
  visit("crate_ticks", &Rules::crate_ticks, Range{30, 3600});
  visit("lives", &Rules::lives, lives_range);
  visit("stage", &Rules::stage);
  visit("goal_rows", &Rules::goal_rows, Range{1, 9999});
}

/// The one list of settings: calls `visit(name, member)`, with a `Range` as well for a number.
template <class Visitor>
void for_each_setting(const Visitor& visit) {
  visit("mode", &Rules::mode);
  visit("width", &Rules::width, width_range);
  visit("height", &Rules::height, height_range);
  visit("section_width", &Rules::section_width, width_range);
  visit("pieces", &Rules::pieces);
  visit("randomizer", &Rules::randomizer);
  visit("previews", &Rules::previews, Range{1, max_previews});
  visit("gravity_ticks", &Rules::gravity_ticks, gravity_range);
  visit("speed_up", &Rules::speed_up);
  visit("lock_delay_ticks", &Rules::lock_delay_ticks, Range{0, 300});
  visit("push", &Rules::push);
  visit("kicks", &Rules::kicks);
  visit("hard_drop", &Rules::hard_drop);
  visit("hold", &Rules::hold);
  visit("revive", &Rules::revive);
  visit("max_lifts", &Rules::max_lifts, Range{0, 100});
  visit("time_limit_ticks", &Rules::time_limit_ticks, Range{1, max_ticks});
  for_each_added_setting(visit);
}

Rules rules_of(Preset preset);
/// Whether release 1 can read these rules as they are written to files, and plays them the same.
bool known_to_release_1(const Rules& rules);

/// A preset, if any, and then the settings of `values` that `named` lists.
struct RulesChange {
  std::optional<Preset> preset;
  Rules values;
  std::set<std::string_view> named;  // the literals of `for_each_setting`

  bool operator==(const RulesChange&) const = default;
};

Rules changed(Rules rules, const RulesChange& change);
/// As `changed`, but the settings that release 1 lacks are off unless they are named, whatever the preset.
Rules spelled_out(const RulesChange& change);
/// The change that turns any rules into these. It names an added setting only if the preset has it otherwise.
RulesChange change_to(const Rules& rules);
/// The smallest change from one to the other, which a server of release 1 takes if it can play the result.
RulesChange change_between(const Rules& before, const Rules& after);

/// Whether the round has a goal, and so many rows reach it.
bool reaches_goal(const Rules& rules, int lines);
int level_at(const Rules& rules, int lines, int sections);
int gravity_interval(const Rules& rules, int level);
/// The column at which the lane of the `rank`-th of `seats` occupied seats starts.
int lane_column(int rank, int seats, int width);

}  // namespace interlace
