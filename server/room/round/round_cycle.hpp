#pragma once

#include <optional>
#include <span>
#include <string>

#include "server/room/cup/cup_cycle.hpp"
#include "server/room/room_config.hpp"
#include "server/room/round/roster.hpp"
#include "server/room/round/round.hpp"
#include "server/room/round/round_clock.hpp"

namespace interlace {

/// The life of a round: the lobby, the play, the results, and the lobby again. It knows seats, and nothing of
/// connections or of who may ask for what.
class RoundCycle {
 public:
  RoundCycle(const RoomConfig& config, RandomSource& random, RoomOutput& output);

  /// Runs the ticks that are due. The other calls happen at this time.
  void advance(Time now);
  std::optional<Time> next_wake() const { return clock_.next_change(now_); }
  /// Draws the consequences of whatever has just happened.
  void settle();
  bool is_settled() const { return !recording_ || phase() != Phase::over; }

  Phase phase() const;
  const Rules& rules() const { return rules_; }
  bool paused() const { return paused_; }
  /// Whether a client that understands these can play under the rules.
  bool can_play_with(const Features& features) const;
  bool is_in_round(Seat seat) const;
  /// Whether the seat is in the round, and is playing or away.
  bool is_in_play(Seat seat) const;
  int free_seats() const { return config_->max_players - roster_.size(); }
  Roster& roster() { return roster_; }
  const Roster& roster() const { return roster_; }
  View view() const;

  Seat seat(Occupant occupant);
  void seat_configured_bots();
  void unseat(std::vector<Seat> seats);
  /// The seats' connection has broken.
  void send_away(std::span<const Seat> seats);
  void bring_back(std::span<const Seat> seats, const Features& features);

  void configure(const RulesChange& change) { rules_ = changed(rules_, change); }
  /// False if the cup has had that many rounds already.
  bool choose_cup(const SetCup& choice) { return cup_.choose(choice); }
  /// Does nothing unless someone can play.
  void start();
  void act(const Play& play);
  void set_paused(bool paused, std::optional<std::string> by);
  void end();
  void return_to_lobby();
  void shut_down();

 private:
  bool may_play(const Occupant& occupant) const;
  /// How a round would begin now, but for its seed.
  Setup next_setup() const;
  View lobby_view() const;
  void admit(Seat seat);
  std::int64_t serial(Seat seat) const;
  SeatSet bots() const;
  void end_recording();
  void run_clock(Duration after);
  Duration countdown() const;

  const RoomConfig* config_;
  RandomSource* random_;
  RoomOutput* output_;
  Time now_;
  Rules rules_;
  Roster roster_;
  CupCycle cup_;
  std::optional<Round> round_;
  RoundClock clock_;
  SeatSet reused_;  // of a finished round, and given to others since
  std::vector<Award> awards_;
  bool recording_ = false;
  bool had_bots_ = false;
  bool had_person_ = false;
  bool began_with_bots_alone_ = false;
  bool paused_ = false;
  std::optional<std::string> paused_by_;
  bool closed_ = false;
};

}  // namespace interlace
