#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>

#include "common/game/field.hpp"
#include "common/puzzle/puzzle.hpp"

namespace interlace::test {

/// The positions of a puzzle with time left out: gravity may act at any moment or never, and a grounded piece
/// may lock at any moment or never. That allows all that real play does, at any speed, so a goal that is out
/// of reach here is out of reach there.
class PuzzleSpace {
 public:
  static constexpr int most_seats = 5;

  struct Falling {
    std::int8_t row = 0;
    std::int8_t col = 0;
    std::int8_t rotation = 0;
    std::int8_t lifts = -1;  // used; -1 once it has locked
    bool operator==(const Falling&) const = default;
  };

  struct State {
    std::array<Falling, most_seats> pieces{};
    std::int16_t board = 0;
    std::int16_t rows = 0;
    bool operator==(const State&) const = default;
  };

  struct Hash {
    std::size_t operator()(const State& state) const;
  };

  /// Throws unless the goal is rows, on one section, with one given piece for each seat and no kick or hold.
  explicit PuzzleSpace(const Puzzle& puzzle);

  const State& start() const { return start_; }
  bool solved(const State& state) const { return state.rows >= puzzle_.goal.rows; }
  SeatSet falling(const State& state) { return field_at(state).falling(); }
  SeatSet grounded(const State& state);

  /// Nothing if the move is refused. A drop is downs and a lock.
  std::optional<State> after_move(const State& state, Seat seat, Action move);
  State after_gravity(const State& state);
  /// Nothing if too few cells are left to fill the rows that the goal needs.
  std::optional<State> after_lock(const State& state, SeatSet seats);

 private:
  Field& field_at(const State& state);
  Piece piece_of(const State& state, Seat seat) const;
  State after_moving(State state, SeatSet group, Action move) const;
  bool has_enough_cells(const State& state, const Board& board) const;

  Puzzle puzzle_;
  State start_;
  std::deque<Field> fields_;  // one for each board
  std::optional<State> shown_;
};

struct SearchResult {
  bool solvable = false;
  std::size_t positions = 0;
};

/// Tries everything that the people could do.
SearchResult search_exhaustively(const Puzzle& puzzle);

}  // namespace interlace::test
