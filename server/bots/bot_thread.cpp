#include "server/bots/bot_thread.hpp"

#include <utility>

namespace interlace {

BotThread::BotThread(std::function<void(std::vector<BotMove>)> decided) : decided_(std::move(decided)) {}

void BotThread::look(Feed& feed) {
  if (feed.view().phase != Phase::playing) pace_ = {};
  if (thinking_) return;
  const SeatSet due = pace_.due(feed.view());
  if (due.empty()) return;
  thinking_ = worker_.post([this, view = feed.shared_view(), due] { decided_(bots_.decide(*view, due)); });
}

void BotThread::play(const std::vector<BotMove>& moves, Room& room) {
  thinking_ = false;
  for (const BotMove& move : moves) {
    if (move.action) room.play_for_bot({move.seat, *move.action, std::nullopt, move.serial});
  }
  // The pace counts from when a move is made, however long it took to choose.
  const View view = room.view();
  for (const BotMove& move : moves) pace_.note(move, view);
}

}  // namespace interlace
