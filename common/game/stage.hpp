#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/base/shared.hpp"
#include "common/base/translations.hpp"
#include "common/game/board.hpp"
#include "common/game/piece.hpp"

namespace interlace {

inline constexpr int max_stars = 3;
inline constexpr int seats_per_bay = 2;

struct StageCrate {
  int second = 0;  // of the round, at which it is due
  Piece piece;
  Columns dock;
  int crew = 1;  // it falls only in bays with this many players

  bool operator==(const StageCrate&) const = default;
};

/// What a star asks for.
struct Star {
  int percent = 0;  // of the crates, delivered
  int rows = 0;     // cleared, for each bay

  bool operator==(const Star&) const = default;
};

/// A round of Cargo that can be won; see docs/content.md. It describes one bay, and the board is one of those
/// for each two players, side by side.
struct Stage {
  std::string name;  // never changes, so progress can be saved under it
  Translations title;
  Translations hint;
  Board bay;  // its settled cells are rock
  int gravity_ticks = 30;
  std::vector<StageCrate> crates;  // the earliest first
  std::array<Star, max_stars> stars;

  bool operator==(const Stage&) const = default;
};

using SharedStage = Shared<Stage>;

/// Whether this cell of a board is the stage's rock, which nothing moves or clears.
bool is_rock(const SharedStage& stage, Cell cell);
/// Puts the stage's rock on the board.
void lay_rock(const SharedStage& stage, Board& board);
/// The full rows of the section, from the top, but for those that are not above all of its rock.
std::vector<int> rows_to_clear(const SharedStage& stage, const Board& board, Columns section);

}  // namespace interlace
