#include "server/room/people/attendance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>
#include <utility>

#include "proto/wire/reasons.hpp"
#include "server/room/people/lines.hpp"

namespace interlace {
namespace {

constexpr Duration grace_without_id = 1min;

}  // namespace

Attendance::Attendance(const RoomConfig& config, Connections& connections, People& people, Tables& tables,
                       Usher& usher, Names& names, HostRole& role, RoomOutput& output)
    : config_(&config),
      connections_(&connections),
      people_(&people),
      tables_(&tables),
      usher_(&usher),
      names_(&names),
      role_(&role),
      output_(&output) {}

std::optional<Time> Attendance::next_lapse() const {
  std::optional<Time> first;
  for (const Person* person : absentees()) first = earlier(first, lapse_of(*person));
  return first;
}

int Attendance::seats_to_be_had(int wanted) const {
  int seats = tables_->free_seats();
  for (const Table& table : tables_->all()) {
    if (seats < wanted) seats += (table.seating.taken() - table.seating.present()).size();
  }
  return std::min(seats, wanted);
}

void Attendance::seat(Person& person, const std::vector<std::string>& names, bool sits_out) {
  make_room(person, static_cast<int>(names.size()));
  // Or a spectator could sit down and take the host's place.
  if (!person.plays && !person.is_admin) person.arrival = people_->next_number();
  // A name would let the muted speak.
  const std::vector<std::string> labels = person.muted ? std::vector<std::string>(names.size()) : names;
  Table& table = usher_->table_for(person, static_cast<int>(names.size()));
  auto label = labels.begin();
  for (Player* player : players_for(person, labels, *people_)) {
    const Seat seat = table.seating.take(person, *player, table.rounds.listed());
    names_->ask(person, *player, label->empty() ? player->name : *label);
    ++label;
    player->sits_out = sits_out;
    table.rounds.admit(seat);
  }
}

void Attendance::seat_bot(Strength strength) {
  Person& bot = people_->add();
  bot.bot = strength;
  seat(bot, {""});
}

void Attendance::seat_configured_bots() {
  const auto is_bot = [](const Person& it) { return it.bot && it.is_seated(); };
  while (std::ranges::count_if(people_->all(), is_bot) < config_->bots && tables_->free_seats() > 0)
    seat_bot(Strength::normal);
}

void Attendance::stand(Person& person, Seat seat) {
  tables_->of(person).rounds.unseat({seat});
  person.plays = person.is_seated();
}

void Attendance::attach(Person& person, ConnectionState& connection) {
  if (const auto replaced = std::exchange(person.connection, connection.id))
    drop(*replaced, error_for("replaced"));
  connection.person = person.number;
  person.presence = Presence::here;
  for (Player& player : person.players) player.ack = 0;
  tables_->of(person).rounds.set_absent(person.seats(), false);
}

void Attendance::drop(ConnectionId id, Error error) {
  error.fatal = true;
  output_->send(id, std::move(error));
  forget(id);
}

void Attendance::forget(ConnectionId id) {
  Person* person = people_->find(connections_->remove(id).person);
  output_->replies.push_back({id, HangUp{}});
  if (person == nullptr || person->connection != id) return;
  output_->log.push_back(fmt::format("\"{}\" has lost the connection", person->name()));
  person->connection.reset();
  person->presence = Presence::away;
  person->last_seen = now_;
  tables_->of(*person).rounds.set_absent(person->seats(), true);
  if (!person->is_seated() && !person->has_id()) see_out(*person);
}

void Attendance::see_out(Person& person, std::optional<Error> why) {
  person.presence = Presence::left;
  person.last_seen = now_;
  person.plays = person.is_admin = person.restored = false;
  person.token.clear();
  tables_->of(person).rounds.unseat(person.seats());
  for (Player& player : person.players) player.team.reset();
  if (const auto id = std::exchange(person.connection, std::nullopt))
    why ? drop(*id, std::move(*why)) : forget(*id);
}

void Attendance::let_seats_lapse() {
  for (Person* person : absentees()) {
    if (now_ >= lapse_of(*person)) lapse(*person);
  }
}

void Attendance::free_seats_of_absentees() {
  for (Person* person : absentees()) {
    if (now_ - person->last_seen >= grace_without_id) lapse(*person);
  }
}

std::vector<Person*> Attendance::absentees() const {
  std::vector<Person*> away;
  for (Person& person : people_->all()) {
    if (person.presence != Presence::here && person.is_seated()) away.push_back(&person);
  }
  return away;
}

Time Attendance::lapse_of(const Person& person) const {
  if (person.has_id()) return person.last_seen + config_->grace.value_or(longest_break);
  return tables_->of(person).rounds.phase() == Phase::lobby
             ? now_
             : person.last_seen + config_->grace.value_or(grace_without_id);
}

void Attendance::lapse(Person& person) {
  tables_->of(person).rounds.unseat(person.seats());
  person.token.clear();
  person.restored = false;
  if (!person.has_id()) see_out(person);
}

void Attendance::make_room(const Person& newcomer, int seats) {
  const auto kept_by_address = [&] {
    std::map<std::string, int> kept;
    for (const Person* it : absentees()) kept[it->origin.address] += static_cast<int>(it->seats().size());
    return kept;
  };
  // The latest go first here, so that someone who joins and drops over and over displaces only their own.
  const int most_kept = std::max(config_->max_per_address, max_seats_per_client);
  const std::string& address = newcomer.origin.address;
  while (config_->max_per_address > 0 && !newcomer.bot && !newcomer.is_owner &&
         kept_by_address()[address] + seats > most_kept) {
    lapse(*std::ranges::max(absentees(), {}, [&](const Person* it) {
      return std::pair{it->origin.address == address, it->number};
    }));
  }

  while (tables_->free_seats() < seats) {
    const auto kept = kept_by_address();
    lapse(*std::ranges::min(absentees(), {}, [&](const Person* it) {
      return std::tuple{role_->is_holder(*it), tables_->of(*it).rounds.is_in_round(it->seats().front()),
                        it->has_points(), -kept.at(it->origin.address), it->last_seen};
    }));
  }
}

}  // namespace interlace
