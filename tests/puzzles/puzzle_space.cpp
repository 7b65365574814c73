#include "tests/puzzles/puzzle_space.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <stdexcept>
#include <unordered_set>

#include "common/game/interlace.hpp"
#include "common/game/split_mix.hpp"

namespace interlace::test {
namespace {

std::vector<SeatSet> subsets_of(SeatSet seats) {
  std::vector<SeatSet> subsets;
  for (const Seat seat : seats) {
    for (const SeatSet smaller : std::vector{subsets}) subsets.push_back(smaller | SeatSet{seat});
    subsets.push_back({seat});
  }
  return subsets;
}

}  // namespace

std::size_t PuzzleSpace::Hash::operator()(const State& state) const {
  std::uint64_t hash = 0;
  for (const auto word : std::bit_cast<std::array<std::uint64_t, 3>>(state))
    hash = SplitMix{hash ^ word}.draw();
  return hash;
}

PuzzleSpace::PuzzleSpace(const Puzzle& puzzle) : puzzle_(puzzle) {
  const Rules& rules = puzzle.setup.rules;
  const Position& position = puzzle.setup.position.value();
  const bool covered = puzzle.goal == Goal{.rows = puzzle.goal.rows, .pieces_each = 1} && !rules.kicks &&
                       !rules.hold && rules.max_lifts &&
                       sections_of(position.board.width(), rules.section_width).size() == 1 &&
                       position.pieces.size() == puzzle.setup.players.size() &&
                       std::ssize(position.pieces) == (puzzle.people | puzzle.loose()).size();
  if (!covered) throw std::invalid_argument{"the search does not cover a puzzle of this kind"};
  fields_.emplace_back(position.board, rules.pieces);
  for (const auto& [seat, piece] : position.pieces) {
    start_.pieces.at(seat) = {static_cast<std::int8_t>(piece.row), static_cast<std::int8_t>(piece.col),
                              static_cast<std::int8_t>(piece.rotation), 0};
  }
}

SeatSet PuzzleSpace::grounded(const State& state) {
  const Field& field = field_at(state);
  SeatSet seats;
  for (const Seat seat : field.falling()) {
    if (field.grounded(field.piece(seat))) seats.insert(seat);
  }
  return seats;
}

std::optional<PuzzleSpace::State> PuzzleSpace::after_move(const State& state, Seat seat, Action move) {
  const Rules& rules = puzzle_.setup.rules;
  if (move == Action::up && state.pieces.at(seat).lifts >= rules.max_lifts) return std::nullopt;
  const Attempt attempt = interlace(field_at(state), seat, move);
  if (!attempt.succeeds || (!rules.push && attempt.group.size() > 1)) return std::nullopt;
  State next = after_moving(state, attempt.group.seats, move);
  if (move == Action::up) ++next.pieces.at(seat).lifts;
  return next;
}

PuzzleSpace::State PuzzleSpace::after_gravity(const State& state) {
  const Field& field = field_at(state);
  SeatSet sinking;
  for (const Seat seat : field.falling()) {
    if (interlace(field, seat, Action::down).succeeds) sinking.insert(seat);
  }
  return after_moving(state, sinking, Action::down);
}

std::optional<PuzzleSpace::State> PuzzleSpace::after_lock(const State& state, SeatSet seats) {
  const Field& field = field_at(state);
  State next = state;
  Board board = field.board();
  for (const Seat seat : seats) {
    for (const Cell cell : field.cells(field.piece(seat))) board.set(cell, Tile::unowned);
    next.pieces.at(seat) = {};
  }
  for (const int row : board.full_rows({0, board.width()})) {
    board.remove_row(row, {0, board.width()});
    ++next.rows;
  }
  if (solved(next)) return next;
  if (!has_enough_cells(next, board)) return std::nullopt;
  const auto known = std::ranges::find_if(fields_, [&](const Field& it) { return it.board() == board; });
  next.board = static_cast<std::int16_t>(known - fields_.begin());
  if (known == fields_.end()) fields_.emplace_back(board, field.shapes());
  for (const Seat seat : field.falling() - seats) {
    if (!fields_[next.board].fits(field.piece(seat))) {
      throw std::invalid_argument{"the search does not cover a clear that displaces a piece"};
    }
  }
  return next;
}

Field& PuzzleSpace::field_at(const State& state) {
  Field& field = fields_[state.board];
  if (shown_ == state) return field;
  shown_ = state;
  for (const Seat seat : field.falling()) field.remove(seat);
  for (Seat seat = 0; seat < most_seats; ++seat) {
    if (state.pieces.at(seat).lifts >= 0) field.place(seat, piece_of(state, seat));
  }
  return field;
}

Piece PuzzleSpace::piece_of(const State& state, Seat seat) const {
  const Falling& piece = state.pieces.at(seat);
  return {puzzle_.setup.position->pieces.at(seat).shape, piece.row, piece.col, piece.rotation};
}

PuzzleSpace::State PuzzleSpace::after_moving(State state, SeatSet group, Action move) const {
  for (const Seat seat : group) {
    const Piece piece = moved(piece_of(state, seat), move);
    const auto& turns = puzzle_.setup.rules.pieces[piece.shape].rotations;
    // Without kicks, the rotations of a shape that looks the same in all are one position.
    const int rotation = turns[0] == turns[1] ? 0 : piece.rotation;
    Falling& packed = state.pieces.at(seat);
    packed = {static_cast<std::int8_t>(piece.row), static_cast<std::int8_t>(piece.col),
              static_cast<std::int8_t>(rotation), packed.lifts};
  }
  return state;
}

bool PuzzleSpace::has_enough_cells(const State& state, const Board& board) const {
  std::ptrdiff_t supply = 0;
  for (Seat seat = 0; seat < most_seats; ++seat) {
    if (state.pieces.at(seat).lifts < 0) continue;
    supply += std::ssize(puzzle_.setup.rules.pieces[piece_of(state, seat).shape].rotations[0]);
  }
  std::vector<std::ptrdiff_t> gaps;
  gaps.reserve(board.height());
  for (int row = 0; row < board.height(); ++row)
    gaps.push_back(std::ranges::count(board.row(row), Tile::empty));
  std::ranges::sort(gaps);
  gaps.resize(puzzle_.goal.rows - state.rows, board.width());
  return std::reduce(gaps.begin(), gaps.end()) <= supply;
}

SearchResult search_exhaustively(const Puzzle& puzzle) {
  PuzzleSpace space{puzzle};
  std::unordered_set<PuzzleSpace::State, PuzzleSpace::Hash> seen;
  std::vector<PuzzleSpace::State> open;
  const auto reach = [&](const std::optional<PuzzleSpace::State>& state) {
    if (state && seen.insert(*state).second) open.push_back(*state);
  };
  reach(space.start());
  while (!open.empty()) {
    const PuzzleSpace::State state = open.back();
    open.pop_back();
    if (space.solved(state)) return {true, seen.size()};
    for (const Seat seat : space.falling(state) & puzzle.people) {
      for (const Action move :
           {Action::left, Action::right, Action::down, Action::up, Action::cw, Action::ccw}) {
        reach(space.after_move(state, seat, move));
      }
    }
    reach(space.after_gravity(state));
    for (const SeatSet seats : subsets_of(space.grounded(state))) reach(space.after_lock(state, seats));
  }
  return {false, seen.size()};
}

}  // namespace interlace::test
