#include "server/room/people/door.hpp"

#include <fmt/format.h>

#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

Door::Door(const RoomConfig& config, const HouseRules& house, RandomSource& random, People& people,
           HostRole& role, const RightsOfPeople& rights, Attendance& attendance, RoomOutput& output)
    : config_(&config),
      house_(&house),
      random_(&random),
      people_(&people),
      role_(&role),
      rights_(&rights),
      attendance_(&attendance),
      output_(&output),
      passwords_(config) {}

bool Door::may_greet(const ConnectionState& connection, const Hello& hello) const {
  return passwords_.may_check(hello, holder_of_token(hello) != nullptr, connection.address, now_);
}

bool Door::knows(const Hello& hello) const {
  const std::string id = origin_of(hello.id, {}, {}).id;
  return holder_of_token(hello) != nullptr ||
         people_->any([&](const Person& it) { return it.origin.has_id(id); });
}

bool Door::greet(ConnectionState& connection, const Hello& hello) {
  Origin origin = origin_of(hello.id, hello.device, connection.address);
  Person* known = holder_of_token(hello);
  if (known == nullptr) known = known_by_id(hello, origin);
  if (auto refusal = connection.is_owner ? std::nullopt : refusal_of(hello, origin, known)) {
    attendance_->drop(connection.id, std::move(*refusal));
    return false;
  }

  const bool is_back = known != nullptr && known->presence != Presence::left;
  const bool takes_seats = !hello.resume && (known == nullptr || !known->is_seated());
  Person& person = known != nullptr ? *known : add_person(origin);
  person.origin.address = origin.address;
  if (person.origin.has_id(origin.id)) person.origin = origin;
  person.features = hello.features;
  person.is_owner = connection.is_owner;
  person.removed = person.restored = false;
  note_role(person, hello);
  if (person.token.empty()) {
    person.token = fmt::format("{:016x}", (*random_)());
    person.token += fmt::format("{:016x}", (*random_)());
  }
  attendance_->attach(person, connection);

  // Whatever is said to the person from here on must follow the welcome.
  const std::size_t said_before = output_->replies.size();
  const bool sits_out = takes_seats && !hello.players.empty() && rights_->has_played(person);
  if (takes_seats && !hello.players.empty()) attendance_->seat(person, hello.players, sits_out);
  person.plays = person.is_seated();
  if (person.is_owner) attendance_->seat_configured_bots();

  connection.seated = {person.seats(), person.table};
  connection.shown_table = person.table;
  const Welcome welcome{protocol_version, config_->name,
                        person.seats(),   person.token,
                        all_features(),   urls_,
                        person.number,    config_->code.empty() ? std::nullopt : std::optional{config_->code},
                        person.table};
  output_->replies.insert(
      output_->replies.begin() + static_cast<std::ptrdiff_t>(said_before),
      {{connection.id, ShowTable{person.table}}, {connection.id, welcome}, {connection.id, ShowState{}}});
  output_->log.push_back(fmt::format("\"{}\" {} from {}", person.name(), is_back ? "is back" : "joins",
                                     person.is_owner ? "this window" : connection.address));
  if (sits_out) output_->send(connection.id, notice_for("sit_out"));
  return true;
}

Person* Door::holder_of_token(const Hello& hello) const {
  if (!hello.resume || hello.resume->empty()) return nullptr;
  return people_->find_if([&](const Person& it) { return it.token == *hello.resume; });
}

Person* Door::known_by_id(const Hello& hello, const Origin& origin) const {
  Person* person = people_->find_if([&](const Person& it) { return it.origin.has_id(origin.id); });
  if (person == nullptr || (person->is_owner && person->connection)) return nullptr;
  // A restart forgets the tokens, so that a new password counts. The id then speaks for one.
  if (hello.resume) return person->restored ? person : nullptr;
  // Someone who only wants to watch is not made to play, and throws no player out.
  return hello.players.empty() && person->is_seated() ? nullptr : person;
}

std::optional<Error> Door::refusal_of(const Hello& hello, const Origin& origin, const Person* known) {
  if (is_stranger(origin.address)) return error_for("stranger");
  const bool has_token = holder_of_token(hello) != nullptr;
  // A ban voids its target's token, so one that still works is a neighbour's.
  if (!has_token && !hello.admin && people_->is_banned(origin)) return error_for("banned");
  if (hello.resume && known == nullptr) return error_for("seats_expired");
  if (auto fault = passwords_.check(hello, has_token, origin.address, now_)) {
    output_->log.push_back(fmt::format("{} was refused for its password", origin.address));
    return fault;
  }
  if (house_->locked && !hello.admin && (known == nullptr || known->removed)) return error_for("room_locked");
  if (hello.resume || (known != nullptr && known->is_seated())) return std::nullopt;
  const auto wanted = static_cast<int>(hello.players.size());
  const int seats = attendance_->seats_to_be_had(wanted);
  if (seats == wanted) return std::nullopt;
  return error_for("too_few_seats", {std::to_string(wanted), std::to_string(seats)});
}

bool Door::admits(const std::string& address) const {
  return !config_->password.empty() || house_->open || config_->is_local(address);
}

bool Door::is_stranger(const std::string& address) {
  if (admits(address)) return false;
  if (now_ < next_word_of_strangers_) return true;
  next_word_of_strangers_ = now_ + 1min;
  output_->log.push_back(
      fmt::format("{} is outside this network, and was refused; --password or --open lets it in", address));
  const Person* owner = people_->find_if([](const Person& it) { return it.is_owner && it.connection; });
  if (owner != nullptr) output_->send(*owner->connection, error_for("stranger_refused", {address}));
  return true;
}

/// A new id, or none, is no way to shed a mute or to win pauses back.
Person& Door::add_person(Origin origin) {
  people_->forget_some(now_);
  bool muted = false;
  int pauses_made = 0;
  for (const Person& other : people_->all()) {
    if (other.bot || !other.origin.may_be(origin)) continue;
    muted = muted || other.muted;
    if (other.presence != Presence::here) pauses_made = std::max(pauses_made, other.pauses_made);
    if (other.origin.has_id(origin.id)) origin.id.clear();  // one id is one person
  }
  Person& person = people_->add();
  person.origin = std::move(origin);
  person.muted = muted;
  person.pauses_made = pauses_made;
  return person;
}

void Door::note_role(Person& person, const Hello& hello) {
  const bool was_admin = std::exchange(person.is_admin, hello.admin.has_value());
  if (person.is_admin && !was_admin) role_->appoint(0);
  if (!person.has_id() || person.is_admin != was_admin) person.arrival = people_->next_number();
  if (person.is_admin || person.is_owner) person.muted = person.banned = false;
}

}  // namespace interlace
