#include "server/room/people/moderation.hpp"

#include <fmt/format.h>

#include "server/room/people/lines.hpp"

namespace interlace {

Moderation::Moderation(People& people, Tables& tables, Names& names, HostRole& role, HouseRules& house,
                       Attendance& attendance, RoomOutput& output)
    : people_(&people),
      tables_(&tables),
      names_(&names),
      role_(&role),
      house_(&house),
      attendance_(&attendance),
      output_(&output) {}

std::optional<Reason> Moderation::handle(const Person& host, const Kick& kick) {
  Person* person = target(host, kick.person, kick.seat);
  if (person == nullptr) return kick.person ? Reason{"person_gone"} : Reason{"seat_free"};
  if (auto bar = protection_of(*person, host)) return bar;
  const bool bans = kick.ban && !person->bot;
  if (person->presence != Presence::left || (bans && !person->banned))
    output_->log.push_back(fmt::format("\"{}\" is {}", person->name(), bans ? "banned" : "kicked"));
  person->removed = true;
  attendance_->see_out(*person, bans ? error_for("banned") : error_for("removed"));
  if (bans) ban(*person);
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& host, const Mute& mute) {
  if (!mute.seat && !mute.person) {
    house_->spectators_muted = mute.muted;
    return std::nullopt;
  }
  Person* person = target(host, mute.person, mute.seat);
  if (person == nullptr || person->bot) return mute.person ? Reason{"person_gone"} : Reason{"no_person"};
  if (mute.muted && person->is_owner) return Reason{"runs_server"};
  if (auto bar = mute.muted ? protection_of(*person, host) : std::nullopt) return bar;
  for (Person& other : people_->all()) {
    // A mute that stayed with an earlier visit would come back with the next.
    const bool was_them =
        !mute.muted && other.presence == Presence::left && other.origin.may_be(person->origin);
    const bool is_them =
        other.origin.shares_device_with(person->origin) && !other.is_owner && !role_->is_holder(other);
    if (&other == person || was_them || is_them) other.muted = mute.muted;
  }
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const Unban& unban) {
  const Person* person = people_->find(unban.person);
  if (person == nullptr) return Reason{"person_gone"};
  for (Person& other : people_->all()) {
    if (other.banned && other.origin.may_be(person->origin)) other.banned = other.removed = false;
  }
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const SetLocked& set) {
  house_->locked = set.locked;
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const SetChat& set) {
  house_->chat = set.enabled;
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& host, const HandOver& hand) {
  Seating& seating = table_meant(host, hand.person).seating;
  if (auto fault = seating.fault_in(hand.seat, hand.person)) return fault;
  const auto has_line = [&](const Player& it) { return it.line == hand.line && (it.seat || it.points > 0); };
  Person* giver =
      people_->find_if([&](const Person& it) { return std::ranges::any_of(it.players, has_line); });
  const auto [taker, player] = seating[hand.seat];
  if (giver == nullptr) return Reason{"person_gone"};
  Player& earlier = *std::ranges::find_if(giver->players, has_line);
  if (&earlier == player || (earlier.seat && giver->presence == Presence::here)) return Reason{"line_in_use"};

  output_->log.push_back(fmt::format(R"("{}" goes on as "{}")", player->name, earlier.name));
  hand_over(earlier, *player);
  if (earlier.seat) tables_->of(*giver).rounds.unseat({*earlier.seat});
  seating.rename(hand.seat, earlier.name);
  if (giver->presence == Presence::away && !giver->is_seated()) {
    if (role_->is_holder(*giver) && !giver->is_admin && !taker->bot) role_->appoint(taker->number);
    attendance_->see_out(*giver);
  }
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const AddBot& add) {
  // A kept seat gives way to a person, and not to a bot.
  if (tables_->free_seats() <= 0) return Reason{"seats_taken"};
  attendance_->seat_bot(add.strength);
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& host, const SetHost& set) {
  const Person* person = target(host, set.person, set.seat);
  if (person == nullptr || person->bot) return set.person ? Reason{"person_gone"} : Reason{"no_person"};
  if (!person->connection) return Reason{"not_connected"};
  const bool runs_server = host.is_owner || host.is_admin;
  const bool takes_it_back = runs_server && person == &host;
  if (!person->is_seated() && !takes_it_back) return Reason{"no_person"};
  output_->log.push_back(fmt::format("\"{}\" is made the host", person->name()));
  // A stand-in can pass on no more than that.
  runs_server || role_->is_holder(host) ? role_->appoint(person->number)
                                        : role_->choose_stand_in(person->number);
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const Approve& approval) {
  return names_->approve(approval);
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const SetListed& set) {
  house_->listed = set.listed;
  return std::nullopt;
}

std::optional<Reason> Moderation::handle(const Person& /*host*/, const SetAutoNext& set) {
  house_->crowd.auto_next = set.seconds;
  return std::nullopt;
}

Table& Moderation::table_meant(const Person& sender, std::optional<PersonNumber> person) {
  const Person* named = people_->find(person.value_or(0));
  return tables_->of(named != nullptr ? *named : sender);
}

Person* Moderation::target(const Person& host, std::optional<PersonNumber> person, std::optional<Seat> seat) {
  if (person || !seat) return people_->find(person.value_or(0));
  // One who has left is still listed during the results, and leaving must be no way round a ban.
  const Table& table = tables_->of(host);
  Person* holder = table.seating.person_at(*seat);
  return holder != nullptr ? holder : people_->find(table.rounds.listed_person(*seat));
}

std::optional<Reason> Moderation::protection_of(const Person& target, const Person& host) const {
  if (target.is_owner) return &target == &host ? Reason{"kick_self"} : Reason{"runs_server"};
  if (role_->is_holder(target) && &target != &host) return Reason{"host_away"};
  return std::nullopt;
}

void Moderation::ban(Person& person) {
  person.banned = true;
  for (Person& other : people_->all()) {
    if (other.presence == Presence::left || other.bot || other.is_owner || other.is_admin) continue;
    if (role_->is_host(other) || role_->is_holder(other)) continue;
    // A player who is known by an address alone may well be someone else, and keeps the seats.
    if (other.origin.may_be(person.origin) && !(other.origin.is_anonymous() && other.is_seated()))
      attendance_->see_out(other, error_for("banned"));
  }
}

}  // namespace interlace
