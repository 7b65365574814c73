#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/text_key.hpp"
#include "common/game/rules.hpp"
#include "common/game/seat.hpp"

// What common/content/catalogue.json holds. A member has the name of its key there.

namespace interlace {

struct GameEntry {
  Preset key{};
  Text name;
  Text about;
  int most_players = max_seats;  // with more, its card is not offered
  int countdown = 3;             // seconds
  bool classic = false;          // it is shown in the classic theme
  Rules rules;
};

enum class SettingType : std::uint8_t { flag, number, choice, mode, shapes, stage };
/// How a number is shown. For the last two it counts ticks.
enum class Unit : std::uint8_t { count, seconds, clock };

constexpr auto keywords(SettingType /*tag*/) {
  return std::to_array<std::string_view>({"flag", "number", "choice", "mode", "shapes", "stage"});
}
constexpr auto keywords(Unit /*tag*/) {
  return std::to_array<std::string_view>({"count", "seconds", "clock"});
}

struct Choice {
  std::string value;
  Text label;
};

struct SettingEntry {
  std::string key;
  SettingType type = SettingType::flag;
  Text label;
  Text help;
  std::vector<Mode> modes;    // in which it matters
  bool set_by_stage = false;  // it does not matter with a stage
  std::vector<Choice> choices;
  // Of a number:
  int min = 0;
  int max = 0;
  Unit unit = Unit::count;
  std::vector<int> steps;  // that a form offers
  Text none;               // the label of null, without which it cannot be null
  Text zero;

  bool matters_in(Mode mode) const;
};

struct HarbourEntry {
  std::string key;
  Text name;
};

struct ThingEntry {
  ThingKind kind{};
  Text name;
  Text help;
};

struct AwardEntry {
  AwardKind kind{};
  std::string icon;
  int least = 1;  // the count that earns it
  Text title;
  Text best_title;  // for the first place
  Text deed;        // takes the count
};

enum class CalloutStyle : std::uint8_t { bare, marked, pill, banner, own, ticker, hint };
enum class CalloutArgument : std::uint8_t { who, count, points };

constexpr auto keywords(CalloutStyle /*tag*/) {
  return std::to_array<std::string_view>({"bare", "marked", "pill", "banner", "private", "ticker", "hint"});
}
constexpr auto keywords(CalloutArgument /*tag*/) {
  return std::to_array<std::string_view>({"who", "count", "points"});
}

struct CalloutEntry {
  MomentKind kind{};
  int from = 0;  // the least count that it is for
  CalloutStyle style = CalloutStyle::pill;
  int rank = 0;  // of several, the highest gets the room. With 0 nothing is said.
  std::string icon;
  std::string color;
  Text text;
  Text short_text;  // to stand beside a name
  std::vector<CalloutArgument> arguments;
};

struct Catalogue {
  Preset default_game{};  // of a server that is told no other
  std::vector<Preset> mix;
  std::vector<GameEntry> games;        // in the order of their cards
  std::vector<SettingEntry> settings;  // in the order of the form
  std::vector<HarbourEntry> harbours;
  std::vector<ThingEntry> things;
  std::vector<AwardEntry> awards;  // from the most sought after to the least
  std::vector<CalloutEntry> callouts;
};

/// With nothing left to a default: each setting lists its modes, and each award has both titles.
const Catalogue& catalogue();
Catalogue catalogue_as_written();

const GameEntry& game_entry(Preset preset);
/// The key must be one of `for_each_setting`.
const SettingEntry& setting_entry(std::string_view key);
const AwardEntry& award_entry(AwardKind kind);

/// As "cargo, tug or sprint", with the note after the default game.
std::string preset_names(std::string_view note_of_default = "");
/// The first game that has this mode.
Preset plain_game_of(Mode mode);
bool has_stages(Preset preset);
/// The game to which a stage belongs unless a mode is named.
Preset game_of_stages();
/// The game that a mixed cup plays after so many rounds.
Preset game_of_mix(int rounds_played);

}  // namespace interlace
