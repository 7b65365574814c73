#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/feats.hpp"
#include "common/game/field.hpp"
#include "common/game/interlace.hpp"
#include "common/game/mode.hpp"
#include "common/game/piece_queue.hpp"
#include "common/game/step.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// One round, as docs/rules.md describes it. A copy is a checkpoint.
class Game {
 public:
  explicit Game(const Setup& setup);
  /// The round as far as a view shows it, to predict actions on. Queues end after their previews.
  explicit Game(const GameView& view);

  // Each of these does nothing once the round is over, or if the seat is not in a state to do it.
  void apply(Seat seat, Action action);
  void apply(const Deed& deed);
  void run_tick();
  /// Ends the round where it stands. This is no step, so a recording of the round just stops there.
  void stop() { over_ = true; }
  /// Runs ticks up to this one, or to the end of the round.
  void run_until(int tick);
  /// Passes over the ticks before this one in which nothing can happen, as far as the next in which it can.
  void skip_idle_ticks(int until);
  /// How many of the next ticks are sure to change nothing but the time, unless someone acts.
  int idle_ticks() const;
  /// No more than that many.
  void pass_idle_ticks(int count);

  /// What the latest `apply` or `run_tick` did.
  std::span<const Event> events() const { return events_; }
  /// With nothing of a room in it.
  View view() const;
  /// Writes what actions can change over a view of this round. The phase and all that a room adds stay.
  void show_play(GameView& view) const;
  // Those parts of `view` alone.
  SeatView shown_seat(Seat seat) const;
  std::vector<Crate> shown_crates() const;

  const Rules& rules() const { return rules_; }
  const Field& field() const { return field_; }
  const Standing& standing() const { return standing_; }
  int tick() const { return standing_.tick; }
  int lines() const { return standing_.lines; }
  int level() const { return mode_->level(rules_, standing_, static_cast<int>(sections_.size())); }
  bool over() const { return over_; }
  SeatSet seats() const { return field_.falling() | waiting_ | out_; }
  SeatSet away() const { return away_; }
  /// Falling or waiting, and not away.
  SeatSet in_play() const { return (field_.falling() | waiting_) - away_; }
  /// How many pieces and crates are waiting for room to come in.
  int arrivals() const { return (waiting_ - away_).size() + static_cast<int>(supply_.due.size()); }
  /// How many pieces the seat has spawned.
  std::int64_t serial(Seat seat) const { return players_[seat].serial; }
  /// Of the round so far. Where it is close, people go before these bots.
  std::vector<Award> awards(SeatSet bots) const;

  // What a Thing may ask and do.
  std::span<Fixture> fixtures() { return fixtures_; }
  /// How many are in play in the bay of this column, and at least 1.
  int crew_at(int col, std::optional<Team> team = std::nullopt) const;
  bool has_room_for(const Crate& crate, Action move) const;
  void report(Event event) { events_.push_back(std::move(event)); }
  void add_handlers(int crate, SeatSet handlers);
  /// Makes a crate the actor of a push, and says whether that succeeded.
  bool drive(Crate& ram, Action move);
  void swing(Fixture& gate, bool open);
  void shatter(Crate& glass);
  void blow_up(Crate& powder, const std::vector<Cell>& cells);

 private:
  struct Push {
    PieceSet group;
    bool succeeds = false;
    std::optional<int> too_heavy;  // the crate that has too few behind it
  };

  /// What a piece has used up since it spawned.
  struct Wear {
    int rest = 0;
    int resets = 0;
    int lifts = 0;
    bool stolen = false;
    bool assisted = false;
    Action lean = Action::left;  // the move with which a safe has refused it
    int leans_until = 0;
    int over_dock = 0;  // ticks since a crate was last pushed or elsewhere
  };

  struct Player {
    std::string name;
    PieceQueue queue;
    std::optional<ShapeId> held;
    bool has_held = false;
    bool has_acted = false;
    std::optional<Team> team;
    int handicap = 0;
    std::optional<int> told_lane;  // by a view, which lacks the seed that deals them
    int waiting_since = 0;
    int next_shove = 0;
    int back_at = 0;
    std::int64_t score = 0;
    std::int64_t serial = 0;
    Tally tally;
    Feats feats;       // those that the tally lacks
    int clearing = 0;  // pieces in a row that have cleared
  };

  // game.cpp: seats and time
  void join(const Join& who);
  void leave(Seat seat);
  void go_away(Seat seat);
  void wait(Seat seat);
  void return_to_queue(Seat seat);
  /// The seats of this team, or all of them.
  SeatSet side(std::optional<Team> team) const { return team ? teams_.at(*team) : seats(); }
  SeatSet rivals_of(Seat seat) const;
  int lane(Seat seat) const;
  void fall();
  /// Each of these goes down a row, with what is beneath it, unless that would move one of the held.
  void sink(PieceSet pieces, PieceSet held);
  void rest();
  bool has_ended() const { return tick() >= max_ticks || mode_->is_over(rules_, standing_); }

  // game_actions.cpp
  void act(Seat seat, Action action);
  bool try_move(Seat seat, Action move);
  void shift(Seat seat, Action move);
  void lower(Seat seat);
  void lift(Seat seat);
  void turn(Seat seat, Action turn);
  void drop(Seat seat);
  void hold(Seat seat);
  bool has_lift(Seat seat) const;
  void push(Seat seat, Action move, PieceSet group);
  void move_group(PieceSet group, Action move);
  void reset_rest(PieceId id);
  void note_push(Seat seat, Action action, PieceSet group);
  void name_push(Seat seat, Seat pushed, const Piece& from);
  int rows_filled_by(const Piece& piece) const;

  // game_pushes.cpp
  /// The interlace, in which a pinned piece is as a wall.
  Attempt attempt(PieceId actor, Action move) const;
  Push judge_push(PieceId actor, Action move) const;
  std::optional<int> too_heavy_in(PieceSet group, PieceId actor, Action move) const;
  int pushers_needed(int id, std::optional<Team> team) const;
  void make_push(PieceId actor, Action move, PieceSet group);
  void refuse_push(Seat seat, Action action);

  // game_hooks.cpp
  /// What gravity leaves alone: whatever is pinned or hangs, and those who grip it.
  PieceSet held_up() const;
  void unhook(int id);
  void run_hooks_and_winches();

  // game_fixtures.cpp
  void build_stage();
  void run_things();
  void mend_stage();
  /// Whether the piece is grounded, on something on which it can settle.
  bool may_lock(PieceId id) const;
  bool rests_on(const Piece& piece, Ground ground) const;
  /// False if it sinks instead.
  bool settle_cells(const Piece& piece, Tile tile);

  // game_resolve.cpp
  void resolve();
  void lock(Seat seat);
  void clear(SeatSet locked);
  /// Returns those of the locked seats whose pieces have a cell in the rows.
  SeatSet score_rows(Columns section, const std::vector<int>& rows, SeatSet locked, int level);
  void note_streaks(SeatSet locked, SeatSet clearing);
  void earn(Seat seat, std::int64_t points);
  int stars() const { return standing_.haul ? standing_.haul->stars.value_or(0) : 0; }
  void make_way(int most);
  void spawn_waiting();
  void spawn(Seat seat);

  // game_knockouts.cpp
  void go_out(Seat seat);
  void top_out(Seat seat, Columns lane);
  void blame_for_tower(Seat spawner, const Piece& refused);
  void blame_for_loss(const Piece& stone);
  void topple(Columns lane, Tile tile, Seat builder);
  void knock_out(Seat seat, Columns lane);
  void revive(SeatSet seats);
  SeatSet due_back() const;

  // game_crates.cpp
  Crate crate(int id) const;
  void place_crate(const Crate& crate);
  void send_crates();
  void spawn_crates();
  /// False if it has to wait.
  bool spawn_crate(Crate crate);
  /// These say whether it turned to stone.
  bool land_crate(int id);
  bool settle_crate(const Crate& crate, Landing landing);
  void pay_for_crate(const Crate& crate, const Arrival& arrival);

  // game_view.cpp
  Crate shown_crate(int id) const;
  void take_seat(const SeatView& seat, int lane);
  void show_board(GameView& view) const;
  void show_seat(Seat seat, SeatView& view) const;

  Rules rules_;
  const GameMode* mode_;
  Shared<GameBrief> brief_;
  std::uint32_t seed_ = 0;
  Field field_;
  std::vector<Columns> sections_;
  Standing standing_;
  BySeat<Player> players_;
  std::array<SeatSet, max_teams> teams_;
  std::vector<SeatSet> lanes_before_;  // by seat: whose lanes lie to its left. Empty in seat order.
  SeatSet waiting_;
  SeatSet out_;
  SeatSet returning_;  // out, until their `back_at`
  SeatSet away_;
  ByPiece<Wear> wear_;
  PieceSet locking_;
  CrateSet slammed_;
  std::vector<Fixture> fixtures_;
  bool stirred_ = false;  // a thing has moved in this tick
  bool has_loose_cells_ = false;
  std::array<Crate, max_crates> crates_;  // their pieces are the field's
  CrateSupply supply_;
  int next_crate_id_ = 0;
  int gravity_counter_ = 0;
  bool over_ = false;
  std::vector<Event> events_;
};

}  // namespace interlace
