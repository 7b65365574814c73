#pragma once

#include "server/room/tables/tables.hpp"

namespace interlace {

/// The life of a cup: its rounds, its podium, and the next cup. The points are the players' own. With no cup
/// chosen it changes nothing.
class CupCycle {
 public:
  CupCycle(const RoomConfig& config, const HouseRules& house, People& people, Tables& tables, Lobby& lobby,
           RoomOutput& output);

  int rounds() const { return plan_.rounds; }
  int played() const { return plan_.played; }
  /// Rises with each round that is scored, and each new cup.
  int changes() const { return changes_; }
  bool is_over() const { return plan_.rounds > 0 && plan_.played == plan_.rounds; }
  /// How it would go on after a restart, and under which rules.
  std::pair<CupPlan, Rules> next_round() const;
  void go_on_with(const CupPlan& plan) { plan_ = plan; }

  /// False if that many rounds have been played already.
  bool choose(const SetCup& choice);
  /// A hall needs a cup to be one event.
  void choose_for_hall();
  /// Changes the lobby's rules. In a mix, the settings hold for the games to come too.
  void configure(const RulesChange& change);
  void score_round();
  /// The results have been seen, and the lobby is back.
  void prepare_round();
  void begin_anew();
  /// Gives each table its standings.
  void settle();

 private:
  Rules rules_of_mix(int played) const;
  void take_turn_of_mix();

  const HouseRules* house_;
  People* people_;
  Tables* tables_;
  Lobby* lobby_;
  RoomOutput* output_;
  CupPlan plan_;
  bool has_results_ = false;
  int changes_ = 0;
};

}  // namespace interlace
