#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "common/bot/bot_players.hpp"
#include "common/system/worker.hpp"
#include "server/hub/feed.hpp"
#include "server/room/room.hpp"

namespace interlace {

/// Lets a room's bots think on a thread of their own. The event loop only hands over a view and takes back
/// moves, so it never waits for them; bots that cannot keep up play more slowly. There is no timer: a running
/// round wakes the loop for each tick anyway.
class BotThread {
 public:
  /// `decided` is called on the bots' thread, and must bring the moves to `play` on the loop's.
  explicit BotThread(std::function<void(std::vector<BotMove>)> decided);

  /// To be called whenever the view may have changed.
  void look(Feed& feed);
  void play(const std::vector<BotMove>& moves, Room& room);

 private:
  std::function<void(std::vector<BotMove>)> decided_;
  Pace pace_;
  bool thinking_ = false;
  BotPlayers bots_;  // on the worker's thread
  Worker worker_{1};
};

}  // namespace interlace
