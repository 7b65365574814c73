#include "server/room/cup_cycle.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace interlace {

CupCycle::CupCycle(const RoomConfig& config, Rules& rules, Roster& roster, RandomSource& random,
                   RoomOutput& output)
    : configured_{config.cup_rounds.value_or(0), config.cup_mix},
      rules_(&rules),
      roster_(&roster),
      random_(&random),
      output_(&output),
      choice_(configured_),
      saved_(config.unfinished_cup) {
  if (!saved_) {
    take_turn_of_mix();
    return;
  }
  choice_ = {saved_->rounds, saved_->mix};
  played_ = saved_->played;
  table_ = CupTable{saved_->entries};
  *rules_ = saved_->rules;
  if (played_ > 0) deal_anew();
}

bool CupCycle::choose(const SetCup& choice) {
  if (choice.rounds > 0 && choice.rounds <= played_) return false;
  const bool was_mixed = std::exchange(choice_, choice.rounds > 0 ? choice : SetCup{}).mix;
  if (choice.rounds == 0) begin_anew();
  if (!was_mixed) take_turn_of_mix();
  return true;
}

void CupCycle::score_round(const View& view) {
  // The last to leave ends a round too.
  if (choice_.rounds == 0 || view.in_round().empty()) return;
  table_.follow(*roster_);
  table_.score(view);
  ++played_;
  has_results_ = true;
  const CupStanding leader = table_.standings().front();
  output_->log.push_back(fmt::format("after round {} of {}, \"{}\" is first in the cup with {} points",
                                     played_, choice_.rounds, leader.name, leader.points));
}

void CupCycle::prepare_round() {
  if (!std::exchange(has_results_, false)) return;
  if (played_ == choice_.rounds) begin_anew();
  take_turn_of_mix();
  deal_anew();
}

void CupCycle::settle(Time now) {
  if (roster_->has_connected_person()) {
    const auto before = std::exchange(last_attended_, now);
    if (before && now - *before > longest_cup_break && played_ > 0) {
      begin_anew();
      take_turn_of_mix();
    }
  }
  if (choice_.rounds == 0) {
    shown_.reset();
  } else {
    table_.follow(*roster_);
    Cup cup{choice_.rounds, played_, choice_.mix, table_.standings()};
    if (!shown_ || *shown_ != cup) shown_ = Shared{std::move(cup)};
  }
  if (auto latest = progress(); latest != saved_) {
    saved_ = std::move(latest);
    output_->cups.push_back(saved_);
  }
}

void CupCycle::begin_anew() {
  played_ = 0;
  table_ = CupTable{};
  deal_ = {};
}

void CupCycle::take_turn_of_mix() {
  if (choice_.mix) *rules_ = rules_of(game_of_mix(played_));
}

void CupCycle::deal_anew() {
  if (played_ == 0) return;
  SeatSet seats;
  for (auto& [seat, occupant] : *roster_) {
    occupant.team.reset();
    seats.insert(seat);
  }
  deal_.shuffle(seats, *random_);
}

/// Nothing if the same command would begin just so.
std::optional<CupProgress> CupCycle::progress() const {
  if (played_ == choice_.rounds || (played_ == 0 && choice_ == configured_)) return std::nullopt;
  const bool game_changes = has_results_ && choice_.mix;
  return CupProgress{choice_.rounds, played_, choice_.mix,
                     game_changes ? rules_of(game_of_mix(played_)) : *rules_, table_.entries()};
}

}  // namespace interlace
