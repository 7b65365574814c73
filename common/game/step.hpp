#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "common/game/board.hpp"
#include "common/game/crate.hpp"
#include "common/game/piece.hpp"
#include "common/game/rules.hpp"
#include "common/game/standing.hpp"

namespace interlace {

/// Settled cells and falling pieces that a round begins with.
struct Position {
  Board board;
  std::map<Seat, Piece> pieces;
  std::vector<Crate> crates;

  bool operator==(const Position&) const = default;
};

/// How a round begins. With its steps, this decides all that happens.
struct Setup {
  Rules rules;
  std::uint32_t seed = 0;
  std::map<Seat, std::string> players;
  std::optional<Position> position;
  std::map<Seat, Team> teams;     // of those who chose one; the rest are dealt
  std::map<Seat, int> handicaps;  // of those who have one
  std::vector<Seat> lane_order;   // from the left; the seats that it lacks follow in their own order

  bool operator==(const Setup&) const = default;
};

struct Wait {
  bool operator==(const Wait&) const = default;
};

struct Act {
  Seat seat = 0;
  Action action = Action::left;
  bool operator==(const Act&) const = default;
};

struct Join {
  std::string name;
  std::optional<Seat> seat;  // otherwise the lowest free one
  std::optional<Team> team;  // otherwise the smaller one
  int handicap = 0;
  bool operator==(const Join&) const = default;
};

struct Leave {
  Seat seat = 0;
  bool operator==(const Leave&) const = default;
};

struct Away {
  Seat seat = 0;
  bool operator==(const Away&) const = default;
};

struct Back {
  Seat seat = 0;
  bool operator==(const Back&) const = default;
};

using Deed = std::variant<Wait, Act, Join, Leave, Away, Back>;

struct Step {
  int tick = 0;
  Deed deed;

  bool operator==(const Step&) const = default;
};

}  // namespace interlace
