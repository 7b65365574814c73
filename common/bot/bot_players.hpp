#pragma once

#include <map>
#include <vector>

#include "common/bot/bot.hpp"

namespace interlace {

struct BotMove {
  Seat seat = 0;
  std::optional<Action> action;  // nothing if it waits
  std::int64_t serial = 0;       // of the piece that it is meant for
};

/// The bots of one board: every seat that a view gives a `strength`.
class BotPlayers {
 public:
  /// A move for each of these seats. Each bot sees the view as the moves before its own will leave it, as it
  /// would if they took turns, so two never step into the same gap.
  std::vector<BotMove> decide(View view, SeatSet seats);

 private:
  std::map<Seat, Bot> bots_;
};

/// Holds bots to a person's pace, in ticks of the round.
class Pace {
 public:
  /// The bots whose turn has come.
  SeatSet due(const View& view) const;
  /// The move has been made, in the state that the view shows.
  void note(const BotMove& move, const View& view);

 private:
  BySeat<int> next_tick_{};
};

}  // namespace interlace
