#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/base/translations.hpp"
#include "common/game/step.hpp"

namespace interlace {

enum class PushKind : std::uint8_t {
  any,
  chain,    // moves two other pieces or more
  refused,  // another piece is in the way, and cannot move
  turn,
  lift
};

constexpr auto keywords(PushKind /*tag*/) {
  return std::to_array<std::string_view>({"any", "chain", "refused", "turn", "lift"});
}

/// A puzzle is solved at the first moment when every part of its goal holds.
struct Goal {
  int rows = 0;             // to clear
  std::vector<Cell> cover;  // to fill with settled cells
  int deliveries = 0;       // of crates
  int pushes = 0;           // for people to make, of the kind `push`
  PushKind push = PushKind::any;
  std::optional<int> pieces_each;  // a seat that has locked this many gets no more

  bool operator==(const Goal&) const = default;
};

/// A recording with a title and a goal; see docs/content.md.
struct Puzzle {
  std::string id;  // of a built-in one; never changes, so progress can be saved under it
  Translations title;
  Translations hint;  // may name actions: {left} {right} {down} {up} {cw} {ccw} {drop} {hold}
  Goal goal;
  Setup setup;
  /// The seats that people control. The others take their steps of the solution, if they have any.
  SeatSet people;
  std::vector<Step> solution;
  std::optional<std::string> warning;  // the file is cut short

  /// The seats that nobody controls and that have no steps: only pushes and gravity move their pieces.
  SeatSet loose() const;

  bool operator==(const Puzzle&) const = default;
};

}  // namespace interlace
