#pragma once

#include <optional>
#include <string>

#include "server/room/cup/cup_cycle.hpp"
#include "server/room/people/attendance.hpp"

namespace interlace {

/// The life of a round in the whole room. Its tables start together on one seed, pause together, and are
/// scored once the last has ended.
class RoomCycle {
 public:
  RoomCycle(const RoomConfig& config, const HouseRules& house, const Lobby& lobby, Tables& tables,
            Usher& usher, Attendance& attendance, CupCycle& cup, RandomSource& random, RoomOutput& output);

  /// After the tables have been advanced.
  void advance(Time now) { now_ = now; }
  /// False once a table's round has begun for good, or has ended, until `settle`.
  bool is_settled() const;
  /// Draws the consequences of whatever has just happened.
  void settle();

  /// As of the last `settle`. It is `playing` while any table's is.
  Phase phase() const { return phase_; }
  const Rules& rules() const { return lobby_->rules(); }
  bool paused() const { return paused_; }
  /// Whether a round is on, and has been dealt for good.
  bool is_under_way() const;
  bool is_for_bots() const { return phase_ != Phase::lobby && began_with_bots_alone_; }
  bool shows_podium() const { return phase_ == Phase::over && cup_->is_over(); }
  /// Whether the first table has the leaders, for the cup's last round.
  bool has_top_table() const;
  /// Seconds until the tables that still play are stopped.
  std::optional<int> ends_in() const;

  /// Does nothing unless someone can play.
  void start();
  void set_paused(bool paused, const std::optional<std::string>& by);
  void end();
  void return_to_lobby();
  void shut_down();
  /// For an evening that goes on after a restart.
  void go_on();

 private:
  bool is_deserted() const;
  void hurry_stragglers();
  void place_crews();
  void finish();
  void prepare_lobby();
  void deal_places();

  const RoomConfig* config_;
  const HouseRules* house_;
  const Lobby* lobby_;
  Tables* tables_;
  Usher* usher_;
  Attendance* attendance_;
  CupCycle* cup_;
  RandomSource* random_;
  RoomOutput* output_;
  Time now_;

  Phase phase_ = Phase::lobby;
  bool has_begun_ = false;  // for good, after the first countdown
  bool had_person_ = false;
  bool began_with_bots_alone_ = false;
  bool paused_ = false;
  std::optional<int> last_tick_;  // for the stragglers
  int dealt_after_ = 0;           // so many of the cup's changes
};

}  // namespace interlace
