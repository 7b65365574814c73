#include "server/room/round/starter.hpp"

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

  if (rounds_->phase() == Phase::over) {
    if (!results_since_) results_since_ = now;
    if (now - *results_since_ < least_time_for_results) return;
    // A crew that has won a stage is ready for the next.
    if (const SharedStage next = all_are_ready(now) ? StarChart::stage_after(rounds_->view()) : SharedStage{})
      lobby_->choose(with_stage(lobby_->rules(), next));
    if (lobby_is_wanted_ || all_are_ready(now)) rounds_->return_to_lobby();
  }
  if (rounds_->phase() == Phase::over) return;
  results_since_.reset();
  lobby_is_wanted_ = false;
  if (rounds_->phase() == Phase::lobby && all_are_ready(now)) rounds_->start();
}

bool Starter::all_are_ready(Time now) const {
  const auto is_waited_for = [&](Seat seat) {
    const auto [person, player] = (*seating_)[seat];
    if (person->bot) return false;
    return person->presence == Presence::here ? !player->ready : now - person->last_seen < wait_for_guest;
  };
  return seating_->has_person_here() && std::ranges::none_of(seating_->taken(), is_waited_for) &&
         host_agrees();
}

bool Starter::host_agrees() const {
  if (!is_asked_for_) return false;
  return !house_->host_only || (role_->host() != nullptr && role_->host()->is_seated());
}

}  // namespace interlace
