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
#include "common/game/standing.hpp"

// What a client is told to show, so that it need not know the game. docs/protocol.md has the keys.

namespace interlace {

struct GameView;

enum class RankedBy : std::uint8_t { score, time };

constexpr auto keywords(RankedBy /*tag*/) {
  return std::to_array<std::string_view>({"score", "time"});
}

/// The game that some rules make, for someone who has just walked in.
struct GameBrief {
  Preset key{};         // the card that stands for it
  bool custom = false;  // the rules are not that card's
  Text name;
  Text about;
  Text goal;
  bool teams = false;
  bool rivals = false;  // it has winners and losers
  bool stages = false;
  RankedBy ranked_by = RankedBy::score;
  bool classic = false;
  std::vector<std::string> demos;  // that explain it

  bool operator==(const GameBrief&) const = default;
};

/// The clocks hold a tick and not a time, so that they run without any change to the view.
enum class FigureFormat : std::uint8_t { number, score, time_since, time_until, own_score, own_place };

constexpr auto keywords(FigureFormat /*tag*/) {
  return std::to_array<std::string_view>(
      {"number", "score", "time_since", "time_until", "own_score", "own_place"});
}

/// A number at the top of the screen: the measure of progress, the clock, or something small between them.
struct Figure {
  Text label;
  FigureFormat format = FigureFormat::number;
  std::int64_t value = 0;
  std::optional<int> of;
  std::optional<int> urgent;  // the ticks left at which a `time_until` stands out
  std::string icon;
  std::string tone;
  std::optional<Team> team;
  bool leads = false;
  bool aside = false;
  std::optional<int> filled;  // percent of its bar
  std::vector<int> marks;     // likewise: where the stars stand on the bar
  int stars = 0;              // that are lit

  bool operator==(const Figure&) const = default;
};

struct Outcome {
  Text headline;
  std::string figure;  // to stand large beside it
  std::optional<int> stars;
  Text details;
  bool festive = false;  // there is something to celebrate
  SeatSet winners;       // those who lead, if the mode has winners
  std::optional<Team> team;
  std::int64_t score = 0;  // the one that counts for the high scores
  SeatSet scorers;         // whose that is

  bool operator==(const Outcome&) const = default;
};

inline constexpr int counted_seconds = 10;
inline constexpr int most_danger = 100;
/// The danger at which a seat's alarm goes off.
inline constexpr int alarm_danger = 60;

GameBrief brief_of(const Rules& rules);
/// Fills in the view's `game`, `figures`, `outcome`, `leader` and `alarm` from the rest of it.
void present(GameView& view);
/// The same but for `game`, which changes only with the rules.
void present_standing(GameView& view);
/// The games whose cards this room is shown, in their order.
std::vector<Preset> offered_games(const GameView& view);

/// At a tick of a clock that runs on between views. Nothing if it is of an own seat, and there is none.
std::optional<std::string> figure_text(const Figure& figure, const GameView& view, int tick,
                                       std::optional<Seat> own);
bool is_clock(const Figure& figure);
bool is_urgent(const Figure& figure, int tick);

std::optional<Team> leading_team(const GameView& view);
/// Whether a round goes on past its time limit, because it was tied then.
bool in_sudden_death(const GameView& view);
/// Rounded up. Nothing without a time limit, or beyond it.
std::optional<int> seconds_left(const GameView& view, int tick);
/// From 0 to 1: the worst of these seats' lanes, or with none the mean of all. The view's alarm counts too.
float danger_of(const GameView& view, SeatSet seats);

Text team_text(Team team);
/// As 3:07.
std::string clock_label(int ticks);
/// With hundredths of a second.
std::string stopwatch_label(int ticks);
/// As 12,400.
std::string score_label(std::int64_t score);

}  // namespace interlace
