#pragma once

#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "common/bot/bot.hpp"

namespace interlace {

struct BotMove {
  Seat seat = 0;
  std::optional<Action> action;  // nothing if it waits
  std::int64_t serial = 0;       // of the piece that it is meant for
};

/// How `selfplay` has bots differ from those of a server.
struct Trial {
  std::vector<Habit> habits;     // dealt to the seats in turn
  std::optional<Strength> pace;  // all act as often as bots of this strength

  Habit habit_of(Seat seat) const { return habits.empty() ? Habit::both : habits[seat % habits.size()]; }
  int gap_of(Seat seat, Strength strength) const {
    return habit_of(seat) == Habit::novice ? novice_gap : action_gap(pace.value_or(strength));
  }
};

/// The bots of one board: every seat that a view gives a `strength`.
class BotPlayers {
 public:
  BotPlayers() = default;
  explicit BotPlayers(Trial trial) : trial_(std::move(trial)) {}

  /// A move for each of these seats. Each bot sees the view as the moves before its own will leave it, as it
  /// would if they took turns, so two never step into the same gap.
  std::vector<BotMove> decide(View view, SeatSet seats);

 private:
  Trial trial_;
  std::map<Seat, Bot> bots_;
};

/// Holds bots to a person's pace, in ticks of the round.
class Pace {
 public:
  Pace() = default;
  explicit Pace(Trial trial) : trial_(std::move(trial)) {}

  /// The bots whose turn has come.
  SeatSet due(const View& view) const;
  /// The move has been made, in the state that the view shows.
  void note(const BotMove& move, const View& view);

 private:
  Trial trial_;
  BySeat<int> next_tick_{};
};

}  // namespace interlace
