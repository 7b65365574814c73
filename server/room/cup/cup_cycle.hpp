#pragma once

#include "server/room/round/lobby.hpp"

namespace interlace {

/// The life of a cup: its rounds, its podium, and the next cup. The points are the players' own. With no cup
/// chosen it changes nothing.
class CupCycle {
 public:
  CupCycle(const RoomConfig& config, People& people, const Seating& seating, Lobby& lobby,
           RandomSource& random, RoomOutput& output);

  const Shared<Cup>& shown() const { return shown_; }
  bool is_over() const { return plan_.rounds > 0 && plan_.played == plan_.rounds; }
  /// How it would go on after a restart, and under which rules.
  std::pair<CupPlan, Rules> next_round() const;
  void go_on_with(const CupPlan& plan);

  /// False if that many rounds have been played already.
  bool choose(const SetCup& choice);
  /// Changes the lobby's rules. In a mix, the settings hold for the games to come too.
  void configure(const RulesChange& change);
  void score_round(const View& view);
  /// The results have been seen, and the lobby is back.
  void prepare_round();
  void begin_anew();
  /// Follows the players.
  void settle();

 private:
  Rules rules_of_mix(int played) const;
  void take_turn_of_mix();
  void deal_anew();

  People* people_;
  const Seating* seating_;
  Lobby* lobby_;
  RandomSource* random_;
  RoomOutput* output_;
  CupPlan plan_;
  bool has_results_ = false;
  Shared<Cup> shown_;
};

}  // namespace interlace
