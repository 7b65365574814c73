#pragma once

#include <optional>

#include "server/room/cup/cup_table.hpp"
#include "server/room/room_output.hpp"
#include "server/room/round/deal.hpp"

namespace interlace {

/// The life of a cup: its rounds, its podium, and the next cup. With no cup chosen it changes nothing.
class CupCycle {
 public:
  /// It changes `rules` when the cup calls for another game.
  CupCycle(const RoomConfig& config, Rules& rules, Roster& roster, RandomSource& random, RoomOutput& output);

  const Shared<Cup>& shown() const { return shown_; }
  const Deal& deal() const { return deal_; }

  /// False if that many rounds have been played already.
  bool choose(const SetCup& choice);
  void unseat(Seat seat) { table_.unseat(seat); }
  void begin_round(const Setup& setup) { deal_.note_played(setup); }
  void score_round(const View& view);
  /// The results have been seen, and the lobby is back.
  void prepare_round();
  /// Follows the roster, and asks for whatever has changed to be saved.
  void settle(Time now);

 private:
  void begin_anew();
  Rules rules_of_mix() const;
  void take_turn_of_mix();
  void deal_anew();
  std::optional<CupProgress> progress() const;

  SetCup configured_;
  RulesChange mix_settings_;
  Rules* rules_;
  Roster* roster_;
  RandomSource* random_;
  RoomOutput* output_;
  SetCup choice_;
  int played_ = 0;
  bool has_results_ = false;
  CupTable table_;
  Deal deal_;
  std::optional<Time> last_attended_;
  Shared<Cup> shown_;
  std::optional<CupProgress> saved_;
};

}  // namespace interlace
