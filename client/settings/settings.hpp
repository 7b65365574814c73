#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/settings/chosen_controls.hpp"
#include "common/game/rules.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

inline constexpr int settings_format = 2;
inline constexpr Range repeat_delay_range{30, 1000};
inline constexpr Range repeat_interval_range{10, 500};
/// A soft drop that is quicker than any repeat is instant.
inline constexpr Range soft_drop_range{0, 500};

enum class ThemeChoice : std::uint8_t { automatic, modern, classic };

constexpr auto keywords(ThemeChoice /*tag*/) {
  return std::to_array<std::string_view>({"auto", "modern", "classic"});
}

/// What the window remembers between runs.
struct Settings {
  std::string name;
  std::string language = "auto";  // or any code, even of a language that this version lacks
  ThemeChoice theme = ThemeChoice::automatic;
  int volume = 60;
  bool fullscreen = false;
  bool reduced_motion = false;
  int repeat_delay_ms = 167;
  int repeat_interval_ms = 33;
  int replay_limit_mb = 200;
  std::vector<std::string> recent_servers;  // the latest first
  std::vector<std::string> solved;          // the ids of puzzles and lessons
  std::vector<std::string> seen_demos;
  std::vector<std::string> seen_hints;
  std::map<std::string, int> stars;  // the most that each stage has earned, by its id
  std::optional<int> music_volume;
  std::optional<Rules> last_game;
  std::map<Layout, std::string> names;  // of those who shared this window
  ChosenControls chosen;
  bool instant_repeat = false;      // of left and right
  std::optional<int> soft_drop_ms;  // without it, down repeats as left and right do
  bool rumble = true;

  /// Until it is chosen, the music is no louder than the effects, so a game that was silent stays so.
  int music() const { return music_volume.value_or(std::min(volume, 40)); }

  bool operator==(const Settings&) const = default;
};

std::string encode_settings(const Settings& settings);
/// Sets all that the object has and that can be understood. Throws BadValue only if it is no object.
void read_settings(const JsonValue& json, Settings& settings, Doubts& doubts);
/// Makes in `stored`, which another window may have changed, the changes that lead from `before` to `after`.
void apply_changes(Settings& stored, const Settings& before, const Settings& after);

}  // namespace interlace
