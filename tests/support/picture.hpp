#pragma once

#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "common/game/game.hpp"

namespace interlace::test {

/// The bottom rows of a board. `a`, `b`, … are the falling pieces of seats 0, 1, …; a digit is a settled cell
/// of that seat, and `#` is one of nobody's. `*` and `%` are crates.
struct Picture {
  Picture(std::initializer_list<std::string> drawn) : rows(drawn) {}

  std::vector<std::string> rows;

  /// Empty rows at the top do not count.
  bool operator==(const Picture& other) const;
};

std::ostream& operator<<(std::ostream& out, const Picture& picture);

/// `original`, with no gravity to speak of.
Rules still_rules();

/// Each letter becomes a shape of its own, in a box whose middle is the capital letter, or else the middle of
/// the drawing. The board is as wide as the picture, with empty rows above it up to the least height.
/// The queues draw from these shapes.
Setup setup_from(const Picture& picture, Rules rules = still_rules());
Game game_from(const Picture& picture, const Rules& rules = still_rules());

/// A game under these very rules: settled cells from the picture, and pieces by number.
Game game_with(Rules rules, const Picture& settled, const std::map<Seat, Piece>& pieces);

/// Pieces that have spawned are left out, unless `with_spawned`.
Picture picture(const Game& game, bool with_spawned = false);

/// The events of one kind among the latest.
template <class Kind>
std::vector<Kind> events_of(const Game& game) {
  std::vector<Kind> found;
  for (const Event& event : game.events()) {
    if (const auto* it = std::get_if<Kind>(&event)) found.push_back(*it);
  }
  return found;
}

}  // namespace interlace::test
