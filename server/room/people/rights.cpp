#include "server/room/people/rights.hpp"

#include "common/base/every.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

std::optional<Reason> unless(bool allowed, Reason reason) {
  return allowed ? std::nullopt : std::optional{reason};
}

}  // namespace

RightsOfPeople::RightsOfPeople(const HouseRules& house, const People& people, const HostRole& role,
                               const Attendance& attendance, const Tables& tables, const RoomCycle& rounds,
                               const Pauses& pauses)
    : house_(&house),
      people_(&people),
      role_(&role),
      attendance_(&attendance),
      tables_(&tables),
      rounds_(&rounds),
      pauses_(&pauses) {}

std::optional<Reason> RightsOfPeople::bar_to(Right right, const Person& person) const {
  const bool is_host = role_->is_host(person);
  const bool in_lobby = rounds_->phase() == Phase::lobby;
  switch (right) {
    case Right::start: return bar_to_control(person);
    case Right::reset:
      if (auto bar = bar_to_control(person)) return bar;
      return unless(!rounds_->shows_podium() || role_->holder() == nullptr || role_->is_holder(person) ||
                        (is_host && role_->is_long_away()),
                    "podium_stands");
    case Right::pause:
      if (auto bar = bar_to_control(person)) return bar;
      return unless(is_host || !is_timely(right, person) || pauses_->left_to(person) > 0, "pauses_spent");
    case Right::resume:
      // With no host, nobody else could end a pause.
      if (role_->host() == nullptr && person.is_seated() && rounds_->paused()) return std::nullopt;
      if (auto bar = bar_to_control(person)) return bar;
      return unless(is_host || !pauses_->locked(), "pause_locked");
    case Right::ready: return unless(person.is_seated(), "not_seated");
    case Right::chat: return house_->chat ? unless(!is_muted(person), "muted") : Reason{"chat_off"};
    case Right::sit: return bar_to_sitting(person);
    case Right::rename:
      if (house_->crowd.names == Naming::generated && !person.is_owner && !person.is_admin)
        return Reason{"names_generated"};
      return in_lobby ? unless(!person.muted, "muted") : Reason{"names_in_lobby"};
    case Right::configure: return is_host ? unless(in_lobby, "rules_in_lobby") : Reason{"not_host"};
    // Whoever runs the server can take back a role that was handed on.
    case Right::set_host: return unless(is_host || person.is_owner || person.is_admin, "not_host");
    case Right::end:
    case Right::moderate: break;
  }
  return unless(is_host, "not_host");
}

bool RightsOfPeople::is_timely(Right right, const Person& person) const {
  const Phase phase = rounds_->phase();
  const bool is_host = role_->is_host(person);
  switch (right) {
    case Right::start: return phase == Phase::lobby;
    case Right::reset: return phase == Phase::over || (phase == Phase::playing && is_host);
    // The host's pause takes over a guest's.
    case Right::pause:
      return phase == Phase::playing && (!rounds_->paused() || (is_host && !pauses_->locked()));
    case Right::resume: return rounds_->paused();
    case Right::end: return phase == Phase::playing;
    case Right::ready: return phase != Phase::playing || tables_->of(person).rounds.phase() != Phase::playing;
    case Right::rename: return person.is_seated();
    default: return true;
  }
}

Rights RightsOfPeople::of(const Person& person) const {
  Rights rights;
  for (const Right right : every<Right>()) {
    if (is_timely(right, person) && !bar_to(right, person)) rights.insert(right);
  }
  return rights;
}

bool RightsOfPeople::is_muted(const Person& person) const {
  return person.muted || (house_->spectators_muted && !person.is_seated() && !role_->is_host(person));
}

bool RightsOfPeople::has_played(const Person& person) const {
  if (rounds_->phase() != Phase::playing || !has_winners(rounds_->rules())) return false;
  return person.had_seat || people_->any([&](const Person& other) {
    // Someone who is here and still in play is plainly someone else.
    return other.had_seat && other.origin.may_be(person.origin) &&
           !tables_->of(other).rounds.is_playing(other);
  });
}

std::optional<Reason> RightsOfPeople::bar_to_control(const Person& person) const {
  if (role_->is_host(person)) return std::nullopt;
  return house_->is_host_in_control() ? Reason{"not_host"} : unless(person.is_seated(), "not_seated");
}

std::optional<Reason> RightsOfPeople::bar_to_sitting(const Person& person) const {
  if (person.seats().size() >= max_seats_per_client) return Reason{"too_many_seats"};
  // Kept seats give way on one board, but in a hall one that is full may not be the first to lose them.
  const bool is_table_full =
      house_->is_hall() && person.is_seated() && tables_->of(person).seating.size() == max_seats;
  if (is_table_full || attendance_->seats_to_be_had(1) < 1) return Reason{"seats_taken"};
  // A ban closes all the others that it covers.
  if (person.origin.is_anonymous() && !role_->is_host(person) && people_->is_banned(person.origin))
    return Reason{"no_seat_when_banned"};
  return unless(!has_played(person), "had_seat");
}

}  // namespace interlace
