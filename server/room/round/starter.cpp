#include "server/room/round/starter.hpp"

#include <algorithm>
#include <utility>

#include "server/room/round/star_chart.hpp"

namespace interlace {
namespace {

constexpr Duration least_time_for_results = 3s;
/// Enough for a reload.
constexpr Duration wait_for_guest = 15s;

}  // namespace

void Starter::settle(Time now) {
  // The host's going never starts a round. Someone has to ask for it afterwards, once the wait for them is
  // over.
  const Person* holder = role_->holder();
  const PersonNumber number = holder != nullptr ? holder->number : 0;
  if (std::exchange(holder_, number) != number) is_asked_for_ = false;
  const bool is_awaited = holder != nullptr && !holder->connection && !role_->is_long_away();
  if (std::exchange(awaits_host_, is_awaited) || is_awaited)
    is_asked_for_ = holder != nullptr && holder->connection;

  next_in_.reset();
  if (rounds_->phase() == Phase::over) {
    if (!results_since_) results_since_ = now;
    const Duration shown = now - *results_since_;
    if (house_->crowd.auto_next > 0 && !rounds_->shows_podium() && tables_->has_person_here())
      next_in_ = std::max(0, house_->crowd.auto_next - static_cast<int>(shown / 1s));
    if (shown < least_time_for_results) return;
    const bool goes_on = next_in_ == 0 || all_are_ready(now);
    if (goes_on) take_next_stage();
    if (!goes_on && !lobby_is_wanted_) return;
    rounds_->return_to_lobby();
  }
  results_since_.reset();
  lobby_is_wanted_ = false;
  if (rounds_->phase() == Phase::lobby && (std::exchange(next_in_, std::nullopt) == 0 || all_are_ready(now)))
    rounds_->start();
}

/// A crew that has won a stage is ready for the next.
void Starter::take_next_stage() {
  for (const Table& table : tables_->all()) {
    if (const SharedStage next = StarChart::stage_after(table.rounds.view())) {
      lobby_->choose(with_stage(lobby_->rules(), next));
      return;
    }
  }
}

bool Starter::all_are_ready(Time now) const {
  const auto is_waited_for = [&](const Person& person) {
    if (person.presence != Presence::here) return now - person.last_seen < wait_for_guest;
    return std::ranges::any_of(person.players, [](const Player& it) { return it.seat && !it.ready; });
  };
  return tables_->has_person_here() && !tables_->has_person(is_waited_for) && host_agrees();
}

bool Starter::host_agrees() const {
  if (!is_asked_for_) return false;
  return !house_->is_host_in_control() || (role_->host() != nullptr && role_->host()->is_seated());
}

}  // namespace interlace
