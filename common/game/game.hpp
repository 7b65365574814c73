#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/field.hpp"
#include "common/game/piece_queue.hpp"
#include "common/game/step.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// One round, as docs/rules.md describes it. A copy is a checkpoint.
class Game {
 public:
  explicit Game(const Setup& setup);
  /// The round as far as a view shows it, to predict actions on. Queues end after their previews.
  explicit Game(const View& view);

  // Each of these does nothing once the round is over, or if the seat is not in a state to do it.
  void apply(Seat seat, Action action);
  void apply(const Deed& deed);
  void run_tick();
  /// Ends the round where it stands. This is no step, so a recording of the round just stops there.
  void stop() { over_ = true; }
  /// Runs ticks up to this one, or to the end of the round.
  void run_until(int tick);

  /// What the latest `apply` or `run_tick` did.
  std::span<const Event> events() const { return events_; }
  View view() const;

  const Rules& rules() const { return rules_; }
  const Field& field() const { return field_; }
  int tick() const { return tick_; }
  int lines() const { return lines_; }
  int level() const { return level_at(rules_, lines_, static_cast<int>(sections_.size())); }
  bool over() const { return over_; }
  SeatSet seats() const { return field_.falling() | waiting_ | out_; }
  SeatSet away() const { return away_; }
  /// Falling or waiting, and not away.
  SeatSet in_play() const { return (field_.falling() | waiting_) - away_; }
  /// How many pieces the seat has spawned.
  std::int64_t serial(Seat seat) const { return players_[seat].serial; }

 private:
  /// What a piece has used up since it spawned.
  struct Wear {
    int rest = 0;
    int resets = 0;
    int lifts = 0;
  };

  struct Player {
    std::string name;
    PieceQueue queue;
    std::optional<ShapeId> held;
    bool has_held = false;
    int waiting_since = 0;
    std::int64_t score = 0;
    std::int64_t serial = 0;
    Wear wear;
    Tally tally;
  };

  // game.cpp: seats and time
  void join(Seat seat, const std::string& name);
  void leave(Seat seat);
  void go_away(Seat seat);
  void wait(Seat seat);
  void return_to_queue(Seat seat);
  void fall();
  void rest();
  bool out_of_time() const { return tick_ >= rules_.time_limit_ticks.value_or(max_ticks); }

  // game_actions.cpp
  void act(Seat seat, Action action);
  bool try_move(Seat seat, Action move);
  void lower(Seat seat);
  void lift(Seat seat);
  void turn(Seat seat, Action turn);
  void drop(Seat seat);
  void hold(Seat seat);
  bool has_lift(Seat seat) const;
  void move_group(SeatSet group, Action move);
  void reset_rest(Seat seat);
  void note_push(Seat seat, Action action, SeatSet group);
  void note_blocked(Seat seat, Action action);

  // game_resolve.cpp
  void resolve();
  void lock();
  void clear(SeatSet locked);
  void score_rows(Columns section, const std::vector<int>& rows, SeatSet locked, int level);
  void sink_displaced(int most);
  void spawn_waiting();
  void spawn(Seat seat);

  // game_view.cpp
  void show_seat(Seat seat, SeatView& view) const;

  Rules rules_;
  std::uint32_t seed_ = 0;
  Field field_;
  std::vector<Columns> sections_;
  BySeat<Player> players_;
  SeatSet waiting_;
  SeatSet out_;
  SeatSet away_;
  SeatSet locking_;
  int tick_ = 0;
  int gravity_counter_ = 0;
  int lines_ = 0;
  std::int64_t score_ = 0;
  bool over_ = false;
  std::vector<Event> events_;
};

}  // namespace interlace
