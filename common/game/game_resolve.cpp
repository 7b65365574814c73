#include <algorithm>
#include <set>
#include <utility>

#include "common/game/debris.hpp"
#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr std::int64_t points_per_cell = 10;
constexpr std::int64_t points_per_piece = 100;

}  // namespace

void Game::resolve() {
  if (const PieceSet locked = std::exchange(locking_, {}); !locked.empty()) {
    for (const Seat seat : locked.seats) lock(seat);
    CrateSet stones;
    for (const int id : locked.crates) {
      if (land_crate(id)) stones.insert(id);
    }
    slammed_ = {};
    if (std::exchange(has_loose_cells_, false)) {
      drop_loose_cells(field_.board(), rules_.stage);
      make_way(0);
    }
    clear(locked.seats);
    for (const int id : rules_.knockout_ticks ? stones : CrateSet{})
      blame_for_loss(field_.piece(crate_piece(id)));
  }
  spawn_waiting();
  if (!supply_.due.empty()) spawn_crates();
  over_ = (field_.falling() | waiting_ | returning_).empty() || has_ended();
}

void Game::lock(Seat seat) {
  events_.emplace_back(Locked{seat, field_.piece(seat), !settle_cells(field_.piece(seat), tile_of(seat))});
  players_[seat].has_held = false;
  ++players_[seat].tally.pieces;
  wait(seat);
}

void Game::clear(SeatSet locked) {
  const int level_before = level();
  const int lines_before = lines();
  std::set<int> cleared;
  SeatSet clearing;
  for (int section = 0; section < std::ssize(sections_); ++section) {
    std::vector<int> rows = rows_to_clear(rules_.stage, field_.board(), sections_[section]);
    if (rows.empty()) continue;
    clearing = clearing | score_rows(sections_[section], rows, locked, level_before);
    for (const int row : rows) field_.board().remove_row(row, sections_[section]);
    standing_.lines += static_cast<int>(rows.size());
    cleared.insert(rows.begin(), rows.end());
    events_.emplace_back(Cleared{section, std::move(rows)});
  }
  note_streaks(locked, clearing);
  if (cleared.empty()) return;
  const auto lives_before = standing_.lives;
  const int stars_before = stars();
  mode_->note_rows(rules_, lines() - lines_before, standing_);
  if (standing_.lives > lives_before) events_.emplace_back(LifeWon{*standing_.lives});
  if (stars() > stars_before) events_.emplace_back(StarEarned{stars()});
  make_way(static_cast<int>(cleared.size()));
  if (rules_.revive && !rules_.knockout_ticks) revive(out_);
}

SeatSet Game::score_rows(Columns section, const std::vector<int>& rows, SeatSet locked, int level) {
  const std::int64_t factor = std::ssize(rows) * level;
  for (const int row : rows) {
    for (int col = section.first; col < section.last; ++col) {
      standing_.score += points_per_cell * factor;
      const auto owner = owner_of(field_.board().at({row, col}));
      if (!owner || !seats().contains(*owner)) continue;
      earn(*owner, points_per_cell * factor);
      ++players_[*owner].tally.cells_cleared;
    }
  }
  const auto clears = [&](Cell cell) {
    return section.contains(cell.col) && std::ranges::binary_search(rows, cell.row);
  };
  SeatSet clearing;
  for (const Seat seat : locked) {
    if (std::ranges::none_of(field_.cells(field_.piece(seat)), clears)) continue;
    standing_.score += points_per_piece * factor;
    earn(seat, points_per_piece * factor);
    clearing.insert(seat);
    players_[seat].feats.add(AwardKind::finisher, std::ssize(rows));
    players_[seat].feats.reach(AwardKind::big_clear, static_cast<int>(rows.size()));
  }
  return clearing;
}

void Game::note_streaks(SeatSet locked, SeatSet clearing) {
  for (const Seat seat : locked) {
    Player& player = players_[seat];
    player.clearing = clearing.contains(seat) ? player.clearing + 1 : 0;
    player.feats.reach(AwardKind::streak, player.clearing);
  }
}

void Game::earn(Seat seat, std::int64_t points) {
  Player& player = players_[seat];
  player.score += points * (1 + player.handicap);
  if (player.team) standing_.teams[*player.team].score += points * (1 + player.handicap);
}

void Game::make_way(int most) {
  mend_stage();
  for (const PieceId id : field_.pieces()) {
    const Piece piece = field_.piece(id);
    if (field_.fits(piece)) continue;
    int rows = 1;
    while (rows <= most && !field_.has_room(id, shifted(piece, {rows, 0}))) ++rows;
    if (rows <= most) {
      field_.place(id, shifted(piece, {rows, 0}));
    } else if (const auto owner = owner_of_piece(id)) {
      return_to_queue(*owner);
    } else {
      // A crate has no queue, so it comes in again where it was, or as far above as it must.
      supply_.due.push_back(crate(id - max_seats));
      field_.remove(id);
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
  const Piece candidate{player.queue.front(), 0, lane(seat), 0};
  // Another's tower may have knocked this seat out before its turn.
  while (waiting_.contains(seat) && !field_.fits(candidate)) {
    if (rules_.knockout_ticks) {
      blame_for_tower(seat, candidate);
    } else {
      top_out(seat, {candidate.col, candidate.col + box_size});
    }
  }
  if (waiting_.contains(seat) && field_.covering(candidate).empty()) {
    waiting_.erase(seat);
    field_.place(seat, candidate);
    player.queue.pop(rules_);
    ++player.serial;
  }
}

}  // namespace interlace
