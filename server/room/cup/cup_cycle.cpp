#include "server/room/cup/cup_cycle.hpp"

#include <fmt/format.h>

#include <utility>

namespace interlace {

namespace {

/// Those of a rules file, such as a shorter time, but for the ones that make a game what it is.
RulesChange settings_for_mix(const Rules& rules) {
  RulesChange change = change_between(rules_of(rules.preset), rules);
  for (const std::string_view name : {"mode", "stage", "goal_rows"}) change.named.erase(name);
  return change;
}

}  // namespace

CupCycle::CupCycle(const RoomConfig& config, Rules& rules, Roster& roster, RandomSource& random,
                   RoomOutput& output)
    : configured_{config.cup_rounds.value_or(0), config.cup_mix},
      mix_settings_(config.cup_mix && !rules.stage ? settings_for_mix(rules) : RulesChange{}),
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
  deal_anew();
}

bool CupCycle::choose(const SetCup& choice) {
  if (choice.rounds > 0 && choice.rounds <= played_) return false;
  const bool was_mixed = std::exchange(choice_, choice.rounds > 0 ? choice : SetCup{}).mix;
  if (choice.rounds == 0) begin_anew();
  if (!was_mixed) take_turn_of_mix();
  return true;
}

void CupCycle::score_round(const View& view) {
  if (choice_.rounds == 0) return;
  table_.follow(*roster_);
  // The last to leave ends a round too, and then there is nobody to pay.
  if (!table_.score(view)) return;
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

Rules CupCycle::rules_of_mix() const {
  return changed(rules_of(game_of_mix(played_)), mix_settings_);
}

void CupCycle::take_turn_of_mix() {
  if (choice_.mix) *rules_ = rules_of_mix();
}

void CupCycle::deal_anew() {
  SeatSet seats;
  for (auto& [seat, occupant] : *roster_) {
    occupant.team.reset();
    seats.insert(seat);
  }
  if (played_ > 0) deal_.shuffle(seats, *random_);
}

/// Nothing if the same command would begin just so.
std::optional<CupProgress> CupCycle::progress() const {
  if (played_ == choice_.rounds || (played_ == 0 && choice_ == configured_)) return std::nullopt;
  const bool game_changes = has_results_ && choice_.mix;
  return CupProgress{choice_.rounds, played_, choice_.mix, game_changes ? rules_of_mix() : *rules_,
                     table_.entries()};
}

}  // namespace interlace
