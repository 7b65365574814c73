#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/award.hpp"
#include "common/game/board.hpp"
#include "common/game/crate.hpp"
#include "common/game/display.hpp"
#include "common/game/piece.hpp"
#include "common/game/previews.hpp"
#include "common/game/room_view.hpp"
#include "common/game/rules.hpp"
#include "common/game/standing.hpp"

namespace interlace {

enum class Phase : std::uint8_t { lobby, playing, over };
enum class SeatState : std::uint8_t { waiting, falling, out, benched };

constexpr auto keywords(Phase /*tag*/) {
  return std::to_array<std::string_view>({"lobby", "playing", "over"});
}
constexpr auto keywords(SeatState /*tag*/) {
  return std::to_array<std::string_view>({"waiting", "falling", "out", "benched"});
}

/// What a seat did in a round, for the results.
struct Tally {
  std::int64_t cells_cleared = 0;
  std::int64_t pieces = 0;
  std::int64_t pushes_given = 0;
  std::int64_t pushes_taken = 0;
  std::int64_t deliveries = 0;
  std::int64_t steals = 0;
  std::int64_t assists = 0;
  std::int64_t knockouts = 0;  // that it suffered

  bool operator==(const Tally&) const = default;
};

struct SeatView : SeatInRoom {
  Seat seat = 0;
  std::string name;
  SeatState state = SeatState::waiting;
  bool away = false;
  std::int64_t score = 0;
  std::optional<Piece> piece;
  Previews next;
  std::optional<ShapeId> held;
  std::int64_t serial = 0;
  int lifts = 0;
  bool can_hold = false;
  bool can_shove = true;  // false while `shove_ticks` makes it wait
  std::optional<Team> team;
  int handicap = 0;
  std::optional<int> lane;     // its first column, where seat order alone does not tell; see GameView::lane
  std::optional<int> back_at;  // the tick at which it returns from a knockout
  std::optional<Tally> tally;  // once the round is over
  // A MomentFinder keeps these two.
  int danger = 0;  // how high the stack in its lane is, up to `most_danger`
  bool alarm = false;

  bool operator==(const SeatView&) const = default;
};

/// What a game shows: all that a player may know of it.
struct GameView {
  Phase phase = Phase::lobby;
  Rules rules;
  int tick = 0;
  std::int64_t score = 0;
  int lines = 0;
  int level = 1;
  std::optional<int> lives;
  std::optional<Haul> haul;         // in Cargo
  std::vector<TeamStanding> teams;  // in Tug
  Board board;
  std::vector<Crate> crates;  // in the order of their ids
  std::vector<Fixture> fixtures;
  std::vector<SeatView> seats;  // in seat order
  std::vector<Award> awards;    // once the round is over

  // What a client shows of all that; see `present`.
  Shared<GameBrief> game;
  std::vector<Figure> figures;  // the most important first
  Shared<Outcome> outcome;      // once the round is over
  std::optional<Seat> leader;   // the one seat that has more points than every other
  bool alarm = false;           // everyone is in danger

  /// Null if the seat is free.
  const SeatView* find(Seat seat) const;
  /// The seat's entry, made in its place if the seat was free.
  SeatView& find_or_add(Seat seat);
  /// The seats that have a lane: all but the benched.
  SeatSet in_round() const;
  /// The columns in which a seat of the round spawns.
  Columns lane(Seat seat) const;
  /// Takes these seats out, with their awards and their wins, so that whoever sits there next has none.
  void forget(SeatSet gone);

  bool operator==(const GameView&) const = default;
};

/// What a snapshot holds.
struct View : GameView, RoomView {
  bool knows_rules = true;  // false if a newer server has a setting or a value that this program lacks

  /// Whether actions have an effect now.
  bool running() const { return phase == Phase::playing && !paused && countdown == 0; }

  bool operator==(const View&) const = default;
};

}  // namespace interlace
