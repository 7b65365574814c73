#pragma once

#include <string>
#include <utility>
#include <vector>

#include "common/game/game.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// A Game with people in it: it benches those for whom there is no room, sends the absent and the idle
/// away, and records every step that it takes.
class Round {
 public:
  Round(const Setup& setup, TableOutput& output);

  const Game& game() const { return game_; }
  /// The most who have been in the round at one time. One who takes a leaver's place is not one more.
  int most_players() const { return most_players_; }

  /// How many of the next ticks will change nothing but the time, unless someone acts. They then take next to
  /// no work, which matters since an answer may wait for them.
  int find_idle_ticks();
  void run_tick();
  /// `current` is false if the action was meant for a piece that has gone.
  void act(Seat seat, Action action, bool current);
  /// `join` must name its seat.
  void admit(Join join);
  void remove(Seat seat);
  /// Whether the seat's connection is broken.
  void set_absent(Seat seat, bool absent);
  /// Ends the round where it stands.
  void stop() { game_.stop(); }
  /// How far the crew has come, to compare with that of another table. More is better.
  std::pair<std::int64_t, std::int64_t> progress() const;
  /// Those whose leaving ended the round are still in its result.
  RoundResult result(bool had_bots) const;
  /// Records the present tick, so that a recording that ends here plays up to here.
  void mark_time();

 private:
  struct Leaver {
    SeatView seat;
    int tick = 0;
  };

  void note_leaver(Seat seat);
  void move(Seat seat, Action action);
  void step(const Deed& deed);
  void follow_up();
  void call_from_bench(int leaving);
  void send_idle_away(SeatSet unattended);
  void recall_idle();

  Game game_;
  TableOutput* output_;
  std::vector<Join> bench_;      // in order of arrival
  std::vector<Leaver> leavers_;  // the latest last
  int most_players_;
  int idle_ticks_ = 0;
  SeatSet absent_;
  SeatSet idle_;
  SeatSet acted_;  // on the piece that they have now
  BySeat<std::int64_t> serials_{};
};

}  // namespace interlace
