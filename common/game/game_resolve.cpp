#include <algorithm>
#include <set>
#include <utility>

#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr std::int64_t points_per_cell = 10;
constexpr std::int64_t points_per_piece = 100;
/// Rows for each section after which a lane is no longer emptied, so that a long round ends.
constexpr int mercy_lines = 140;

}  // namespace

void Game::resolve() {
  if (!locking_.empty()) {
    lock();
    clear(std::exchange(locking_, {}));
  }
  spawn_waiting();
  over_ = (field_.falling() | waiting_).empty() || out_of_time();
}

void Game::lock() {
  for (const Seat seat : locking_) {
    for (const Cell cell : field_.cells(field_.piece(seat))) field_.board().set(cell, tile_of(seat));
    events_.emplace_back(Locked{seat, field_.piece(seat)});
    players_[seat].has_held = false;
    ++players_[seat].tally.pieces;
    wait(seat);
  }
}

void Game::clear(SeatSet locked) {
  const int level_before = level();
  std::set<int> cleared;
  for (int section = 0; section < std::ssize(sections_); ++section) {
    std::vector<int> rows = field_.board().full_rows(sections_[section]);
    if (rows.empty()) continue;
    score_rows(sections_[section], rows, locked, level_before);
    for (const int row : rows) field_.board().remove_row(row, sections_[section]);
    lines_ += static_cast<int>(rows.size());
    cleared.insert(rows.begin(), rows.end());
    events_.emplace_back(Cleared{section, std::move(rows)});
  }
  if (cleared.empty()) return;
  sink_displaced(static_cast<int>(cleared.size()));
  for (const Seat seat : rules_.revive ? out_ : SeatSet{}) {
    wait(seat);
    events_.emplace_back(Revived{seat});
  }
}

void Game::score_rows(Columns section, const std::vector<int>& rows, SeatSet locked, int level) {
  const std::int64_t factor = std::ssize(rows) * level;
  for (const int row : rows) {
    for (int col = section.first; col < section.last; ++col) {
      score_ += points_per_cell * factor;
      const auto owner = owner_of(field_.board().at({row, col}));
      if (!owner || !seats().contains(*owner)) continue;
      players_[*owner].score += points_per_cell * factor;
      ++players_[*owner].tally.cells_cleared;
    }
  }
  const auto clears = [&](Cell cell) {
    return section.contains(cell.col) && std::ranges::binary_search(rows, cell.row);
  };
  for (const Seat seat : locked) {
    if (std::ranges::none_of(field_.cells(field_.piece(seat)), clears)) continue;
    score_ += points_per_piece * factor;
    players_[seat].score += points_per_piece * factor;
  }
}

void Game::sink_displaced(int most) {
  for (const Seat seat : field_.falling()) {
    const Piece piece = field_.piece(seat);
    if (field_.fits(piece)) continue;
    int rows = 1;
    while (rows <= most && !field_.has_room(seat, shifted(piece, {rows, 0}))) ++rows;
    if (rows <= most) {
      field_.place(seat, shifted(piece, {rows, 0}));
    } else {
      return_to_queue(seat);
    }
  }
}

void Game::spawn_waiting() {
  for (SeatSet left = waiting_ - away_; !left.empty();) {
    const Seat first = std::ranges::min(left, {}, [&](Seat seat) { return players_[seat].waiting_since; });
    left.erase(first);
    spawn(first);
  }
}

void Game::spawn(Seat seat) {
  Player& player = players_[seat];
  if (player.queue.empty()) return;
  const int lane = lane_column(seats().rank(seat), seats().size(), field_.board().width());
  const Piece candidate{player.queue.front(), 0, lane, 0};
  if (!field_.fits(candidate)) {
    waiting_.erase(seat);
    out_.insert(seat);
    events_.emplace_back(WentOut{seat});
    const bool others_go_on = !(field_.falling() | waiting_).empty();
    if (rules_.revive && others_go_on && lines_ < mercy_lines * std::ssize(sections_)) {
      field_.board().empty_columns({lane, lane + box_size});
    }
  } else if (field_.covering(candidate).empty()) {
    waiting_.erase(seat);
    field_.place(seat, candidate);
    player.queue.pop(rules_);
    ++player.serial;
  }
}

}  // namespace interlace
