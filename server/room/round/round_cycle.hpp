#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "server/room/round/demo_queue.hpp"
#include "server/room/round/places.hpp"
#include "server/room/round/round.hpp"
#include "server/room/round/round_clock.hpp"

namespace interlace {

/// The life of a round at one table: the countdown, the play, the results, and the lobby again. It knows
/// seats, and nothing of who may ask for what.
class RoundCycle {
 public:
  /// Who was given a seat of the game. A finished round still lists those who have left.
  struct Entrant {
    int line = 0;
    PersonNumber person = 0;
    std::optional<Strength> bot;
  };

  RoundCycle(const RoomConfig& config, Seating& seating, Places& places, TableOutput& output);

  /// Runs the ticks that are due. The other calls happen at this time.
  void advance(Time now);
  std::optional<Time> plan_wake();
  /// Draws the consequences of whatever has just happened. The clock runs only while the room is attended.
  void settle(bool is_attended);
  bool is_settled() const { return !recording_ || phase() != Phase::over; }

  Phase phase() const;
  const Rules& rules() const { return places_->rules(); }
  bool paused() const { return paused_; }
  /// Whether a round is on, and has been dealt for good.
  bool is_under_way() const { return phase() == Phase::playing && !draft_; }
  /// Null in the lobby.
  const Round* round() const { return round_ ? &*round_ : nullptr; }
  /// The seats that the game shows, whether or not they are still held.
  SeatSet listed() const { return round_ ? round_->game().seats() : SeatSet{}; }
  /// 0 if the game does not show the seat.
  PersonNumber listed_person(Seat seat) const {
    return listed().contains(seat) ? entrants_.at(seat).person : 0;
  }
  /// Whether the seat's present holder is in the game.
  bool is_in_round(Seat seat) const;
  /// Whether the person is here, and has a seat of the game that is not out.
  bool is_playing(const Person& person) const;
  View view() const;
  /// The seats must be in the round.
  Moves moves_of(SeatSet seats) const;

  /// The seat has just been taken.
  void admit(Seat seat);
  void unseat(std::vector<Seat> seats);
  /// The seats' connection has broken, or is back.
  void set_absent(std::span<const Seat> seats, bool absent);

  void start(std::uint32_t seed);
  /// These do nothing once the first countdown is over.
  void show_demo(const std::string& name);
  void skip_demos();
  void act(const Play& play);
  void set_paused(bool paused, std::optional<std::string> by);
  void end();
  void return_to_lobby();
  void shut_down();

 private:
  void deal(TableOutput& output);
  void deal_again();
  void begin_play();
  void enter(Seat seat);
  void call_up(Seat seat);
  bool waits_in_vain() const;
  std::int64_t serial(Seat seat) const;
  void end_recording();
  void run_clock(Duration after);
  Duration countdown() const;

  const RoomConfig* config_;
  Seating* seating_;
  Places* places_;
  TableOutput* output_;
  Time now_;

  std::optional<Round> round_;
  /// Until its clock has run, a round is dealt again whenever someone comes or goes, and writes to this.
  std::optional<TableOutput> draft_;
  std::uint32_t seed_ = 0;
  BySeat<Entrant> entrants_{};
  RoundClock clock_;
  DemoQueue demos_;
  std::vector<Award> awards_;
  bool recording_ = false;
  bool had_bots_ = false;
  bool is_attended_ = false;
  bool paused_ = false;
  std::optional<std::string> paused_by_;
  bool closed_ = false;
};

}  // namespace interlace
