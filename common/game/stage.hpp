#pragma once

#include <array>
#include <string>
#include <utility>
#include <vector>

#include "common/base/shared.hpp"
#include "common/base/translations.hpp"
#include "common/game/board.hpp"
#include "common/game/crate.hpp"
#include "common/game/fixture.hpp"
#include "common/game/piece.hpp"

namespace interlace {

inline constexpr int max_stars = 3;
inline constexpr int most_seats_in_bay = 4;

struct StageCrate {
  int second = 0;  // of the round, at which it is due
  Piece piece;
  Columns dock;  // of no width for what is not cargo
  int crew = 1;  // it falls only in bays with this many players
  ThingKind kind = ThingKind::crate;
  int weight = 1;
  int dock_row = 0;
  std::optional<int> hook_ticks;  // in place of the stage's

  bool operator==(const StageCrate&) const = default;
};

/// What a star asks for.
struct Star {
  int percent = 0;  // of the crates, delivered
  int rows = 0;     // cleared, for each bay

  bool operator==(const Star&) const = default;
};

/// A round of Cargo that can be won; see docs/content.md. It describes one bay, and the board is one of those
/// for each crew, side by side.
struct Stage {
  std::string name;  // never changes, so progress can be saved under it
  Translations title;
  Translations hint;
  Board bay;  // its settled cells are rock
  int gravity_ticks = 30;
  std::vector<StageCrate> crates;  // the earliest first
  std::array<Star, max_stars> stars;

  std::string harbour;
  int crew = 2;  // the players for each bay
  std::optional<int> time_limit_ticks;
  std::optional<int> hook_ticks;
  std::optional<int> winch_ticks;
  bool teamwork = false;
  // These two are sorted.
  std::vector<Cell> water;
  std::vector<Cell> rubble;
  std::vector<Fixture> fixtures;
  std::vector<Crate> machines;  // cogs and rams

  /// Pieces sink in water, so rows are no part of such a stage unless a star asks for them.
  bool is_about_rows() const { return water.empty() || stars.back().rows > 0; }

  bool operator==(const Stage&) const = default;
};

using SharedStage = Shared<Stage>;

enum class Ground : std::uint8_t { air, rock, water, plate, gate };

/// What the stage has built in this cell of a board.
Ground ground_at(const SharedStage& stage, Cell cell);
/// Whether a piece that settles here leaves no cells: it is in water, or in or on a plate or a gate.
bool would_sink(const SharedStage& stage, const Piece& piece, const ShapeSet& shapes);
/// Those of all the bays of a board, each bay with wires of its own.
std::vector<Fixture> fixtures_of(const Stage& stage, int width);
std::vector<Crate> machines_of(const Stage& stage, int width);
/// Puts the rock, the rubble, the plates and the closed gates on an empty board.
void lay_out(const SharedStage& stage, Board& board);

/// Whether this cell of a board is the stage's rock, plate or gate, which nothing moves or clears.
bool is_rock(const SharedStage& stage, Cell cell);
/// Puts the stage's rock on the board.
void lay_rock(const SharedStage& stage, Board& board);
/// The full rows of the section, from the top, but for those that are not above all of its rock.
std::vector<int> rows_to_clear(const SharedStage& stage, const Board& board, Columns section);

}  // namespace interlace
