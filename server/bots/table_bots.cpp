#include "server/bots/table_bots.hpp"

#include <utility>

namespace interlace {

TableBots::TableBots(Worker& thread, std::function<void(std::vector<BotMove>)> decided)
    : thread_(&thread), decided_(std::move(decided)) {}

void TableBots::look(Feed& feed) {
  if (feed.view().phase != Phase::playing) pace_ = {};
  if (thinking_) return;
  const SeatSet due = pace_.due(feed.view());
  if (due.empty()) return;
  thinking_ = thread_->post([decided = decided_, bots = bots_, view = feed.shared_view(), due] {
    decided(bots->decide(*view, due));
  });
}

void TableBots::play(const std::vector<BotMove>& moves, Room& room, TableNumber table) {
  thinking_ = false;
  for (const BotMove& move : moves) {
    if (move.action) room.play_for_bot({move.seat, *move.action, std::nullopt, move.serial}, table);
  }
  // The pace counts from when a move is made, however long it took to choose.
  const View view = room.view(table);
  for (const BotMove& move : moves) pace_.note(move, view);
}

}  // namespace interlace
