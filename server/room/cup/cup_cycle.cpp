#include "server/room/cup/cup_cycle.hpp"

#include <fmt/format.h>

#include <utility>

#include "common/game/mix.hpp"
#include "server/room/cup/standings.hpp"

namespace interlace {

CupCycle::CupCycle(const RoomConfig& config, const HouseRules& house, People& people, Tables& tables,
                   Lobby& lobby, RoomOutput& output)
    : house_(&house), people_(&people), tables_(&tables), lobby_(&lobby), output_(&output) {
  choose({config.cup_rounds.value_or(0), config.cup_mix});
  if (house.is_hall() && !config.cup_rounds) choose_for_hall();
}

std::pair<CupPlan, Rules> CupCycle::next_round() const {
  CupPlan plan = plan_;
  if (is_over()) plan.played = 0;
  return {plan, has_results_ && plan.mix ? rules_of_mix(plan.played) : lobby_->rules()};
}

bool CupCycle::choose(const SetCup& choice) {
  if (choice.rounds > 0 && choice.rounds <= plan_.played) return false;
  plan_.rounds = choice.rounds;
  const bool was_mixed = std::exchange(plan_.mix, choice.rounds > 0 && choice.mix);
  if (choice.rounds == 0 && plan_.played > 0) begin_anew();
  if (plan_.mix == was_mixed) return true;
  plan_.mix_settings = plan_.mix ? settings_for_mix(lobby_->rules()) : RulesChange{};
  take_turn_of_mix();
  return true;
}

void CupCycle::choose_for_hall() {
  constexpr int usual_rounds = 5;
  if (plan_.rounds == 0) choose({usual_rounds});
}

void CupCycle::configure(const RulesChange& change) {
  const Rules before = lobby_->rules();
  lobby_->choose(changed(before, change));
  if (!plan_.mix) return;
  if (change.preset || before.preset != lobby_->rules().preset) {
    plan_.mix_settings = settings_for_mix(lobby_->rules());
    return;
  }
  const RulesChange more = settings_for_mix(before, lobby_->rules());
  plan_.mix_settings.values = changed(plan_.mix_settings.values, more);
  plan_.mix_settings.named.insert(more.named.begin(), more.named.end());
}

void CupCycle::score_round() {
  if (plan_.rounds == 0 || !give_points(*tables_, house_->is_hall(), *people_)) return;
  ++changes_;
  ++plan_.played;
  has_results_ = true;
  const CupStanding leader = standings_among(*people_).front().standing;
  output_->log.push_back(fmt::format("after round {} of {}, \"{}\" is first in the cup with {} points",
                                     plan_.played, plan_.rounds, leader.name, leader.points));
}

void CupCycle::prepare_round() {
  if (!std::exchange(has_results_, false)) return;
  is_over() ? begin_anew() : take_turn_of_mix();
}

void CupCycle::begin_anew() {
  plan_.played = 0;
  for (Person& person : people_->all()) {
    for (Player& player : person.players) player.points = player.gained = 0;
  }
  ++changes_;
  take_turn_of_mix();
}

void CupCycle::settle() {
  if (plan_.rounds == 0) {
    for (Table& table : tables_->all()) table.cup.reset();
    return;
  }
  auto standings = standings_by_table(standings_among(*people_), tables_->count());
  for (Table& table : tables_->all()) {
    Cup cup{plan_.rounds, plan_.played, plan_.mix, std::move(standings[table.number - 1])};
    if (!table.cup || *table.cup != cup) table.cup = Shared{std::move(cup)};
  }
}

Rules CupCycle::rules_of_mix(int played) const {
  return changed(rules_of(game_of_mix(played)), plan_.mix_settings);
}

void CupCycle::take_turn_of_mix() {
  if (plan_.mix) lobby_->choose(rules_of_mix(plan_.played));
}

}  // namespace interlace
