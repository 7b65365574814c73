#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/bot/bot_players.hpp"
#include "common/system/worker.hpp"
#include "server/hub/feed.hpp"
#include "server/room/room.hpp"

namespace interlace {

/// Lets a table's bots think on another thread. The event loop only hands over a view and takes back moves,
/// so it never waits for them; bots that cannot keep up play more slowly. There is no timer: a round with
/// bots wakes the loop for each tick anyway.
class TableBots {
 public:
  /// `decided` is called on that thread, and must bring the moves to `play` on the loop's.
  TableBots(Worker& thread, std::function<void(std::vector<BotMove>)> decided);

  /// To be called whenever the view may have changed.
  void look(Feed& feed);
  void play(const std::vector<BotMove>& moves, Room& room, TableNumber table);

 private:
  Worker* thread_;
  std::function<void(std::vector<BotMove>)> decided_;
  Pace pace_;
  bool thinking_ = false;
  std::shared_ptr<BotPlayers> bots_ = std::make_shared<BotPlayers>();  // the thread's
};

}  // namespace interlace
