#include <algorithm>

#include "common/game/debris.hpp"
#include "common/game/game.hpp"

namespace interlace {
namespace {

/// Rows for each section after which a lane is no longer emptied, so that a long round ends.
constexpr int mercy_lines = 140;
/// A knockout takes one part in so many of a seat's points.
constexpr int knockout_share = 4;
/// Where neither time nor crates end the round, a seat stays out after so many.
constexpr int final_knockout = 3;

}  // namespace

void Game::go_out(Seat seat) {
  waiting_.erase(seat);
  out_.insert(seat);
  events_.emplace_back(WentOut{seat});
}

void Game::top_out(Seat seat, Columns lane) {
  go_out(seat);
  const bool others_go_on = !(field_.falling() | waiting_).empty();
  if (rules_.revive && others_go_on && standing_.lines < mercy_lines * std::ssize(sections_)) {
    field_.board().empty_columns(lane);
    lay_rock(rules_.stage, field_.board());
    mend_stage();
  }
}

void Game::blame_for_tower(Seat spawner, const Piece& refused) {
  const auto cells = field_.cells(refused);
  const Cell obstacle =
      *std::ranges::find_if(cells, [&](Cell cell) { return !field_.board().is_free(cell); });
  const Tile tile = field_.board().at(obstacle);
  const auto owner = owner_of(tile);
  topple({refused.col, refused.col + box_size}, tile, owner && seats().contains(*owner) ? *owner : spawner);
}

/// Or else one player's towers would cost the crew crate after crate before they reached the top.
void Game::blame_for_loss(const Piece& stone) {
  const Board& board = field_.board();
  for (const Cell cell : field_.cells(stone)) {
    const Cell beneath = cell + Cell{1, 0};
    const auto owner = beneath.row < board.height() / 2 ? owner_of(board.at(beneath)) : std::nullopt;
    if (!owner || !seats().contains(*owner)) continue;
    const int first = std::clamp(cell.col - box_size / 2, 0, board.width() - box_size);
    topple({first, first + box_size}, tile_of(*owner), *owner);
    return;
  }
}

void Game::topple(Columns lane, Tile tile, Seat builder) {
  // None of its cells is left to be paid for, should the debris fill a row.
  tear_down(field_.board(), lane, tile, tile_of(builder), rules_.stage);
  if (!out_.contains(builder)) knock_out(builder, lane);
  make_way(0);
  clear({});
}

void Game::knock_out(Seat seat, Columns lane) {
  Player& player = players_[seat];
  if (field_.falling().contains(seat)) return_to_queue(seat);
  go_out(seat);
  const std::int64_t points = (player.score + knockout_share - 1) / knockout_share;
  player.score -= points;
  if (player.team) standing_.teams[*player.team].score -= points;
  events_.emplace_back(KnockedOut{seat, lane, points});
  ++player.tally.knockouts;
  const bool ends_anyway = rules_.time_limit_ticks || standing_.haul;
  if (rules_.revive && (ends_anyway || player.tally.knockouts < final_knockout)) {
    returning_.insert(seat);
    player.back_at = std::min(max_ticks, tick() + *rules_.knockout_ticks);
  }
}

void Game::revive(SeatSet seats) {
  for (const Seat seat : seats) {
    wait(seat);
    players_[seat].feats.add(AwardKind::comeback);
    events_.emplace_back(Revived{seat});
  }
}

SeatSet Game::due_back() const {
  SeatSet due;
  for (const Seat seat : returning_) {
    if (players_[seat].back_at <= tick()) due.insert(seat);
  }
  return due;
}

}  // namespace interlace
