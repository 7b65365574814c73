#include "server/room/people/attendance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "proto/wire/reasons.hpp"
#include "server/room/people/lines.hpp"

namespace interlace {
namespace {

constexpr Duration grace_without_id = 1min;

}  // namespace

Attendance::Attendance(const RoomConfig& config, Connections& connections, People& people, Seating& seating,
                       HostRole& role, RoundCycle& rounds, RoomOutput& output)
    : config_(&config),
      connections_(&connections),
      people_(&people),
      seating_(&seating),
      role_(&role),
      rounds_(&rounds),
      output_(&output) {}

std::optional<Time> Attendance::next_lapse() const {
  std::optional<Time> first;
  for (const Seat seat : seating_->taken() - seating_->present())
    first = earlier(first, lapse_of(*seating_->person_at(seat)));
  return first;
}

void Attendance::seat(Person& person, const std::vector<std::string>& names, bool sits_out) {
  make_room(person, static_cast<int>(names.size()));
  // Or a spectator could sit down and take the host's place.
  if (!person.plays && !person.is_admin) person.arrival = people_->next_number();
  // A name would let the muted speak.
  const std::vector<std::string> labels = person.muted ? std::vector<std::string>(names.size()) : names;
  auto label = labels.begin();
  for (Player* player : players_for(person, labels, *people_)) {
    const Seat seat = seating_->take(person, *player, rounds_->listed());
    seating_->rename(seat, label->empty() ? player->name : *label);
    ++label;
    player->sits_out = sits_out;
    rounds_->admit(seat);
  }
}

void Attendance::seat_bot(Strength strength) {
  Person& bot = people_->add();
  bot.bot = strength;
  seat(bot, {""});
}

void Attendance::seat_configured_bots() {
  const auto is_bot = [&](Seat seat) { return seating_->person_at(seat)->bot.has_value(); };
  while (std::ranges::count_if(seating_->taken(), is_bot) < config_->bots && free_seats() > 0)
    seat_bot(Strength::normal);
}

void Attendance::stand(Person& person, Seat seat) {
  rounds_->unseat({seat});
  person.plays = person.is_seated();
}

void Attendance::attach(Person& person, ConnectionState& connection) {
  if (const auto replaced = std::exchange(person.connection, connection.id))
    drop(*replaced, error_for("replaced"));
  connection.person = person.number;
  person.presence = Presence::here;
  for (Player& player : person.players) player.ack = 0;
  rounds_->set_absent(person.seats(), false);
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
  rounds_->set_absent(person->seats(), true);
  if (!person->is_seated() && !person->has_id()) see_out(*person);
}

void Attendance::see_out(Person& person, std::optional<Error> why) {
  person.presence = Presence::left;
  person.last_seen = now_;
  person.plays = person.is_admin = person.restored = false;
  person.token.clear();
  rounds_->unseat(person.seats());
  for (Player& player : person.players) player.team.reset();
  if (const auto id = std::exchange(person.connection, std::nullopt))
    why ? drop(*id, std::move(*why)) : forget(*id);
}

void Attendance::let_seats_lapse() {
  for (const Seat seat : seating_->taken() - seating_->present()) {
    Person* person = seating_->person_at(seat);
    if (person != nullptr && now_ >= lapse_of(*person)) lapse(*person);
  }
}

Time Attendance::lapse_of(const Person& person) const {
  if (person.has_id()) return person.last_seen + config_->grace.value_or(longest_break);
  return rounds_->phase() == Phase::lobby ? now_
                                          : person.last_seen + config_->grace.value_or(grace_without_id);
}

void Attendance::lapse(Person& person) {
  rounds_->unseat(person.seats());
  person.token.clear();
  person.restored = false;
  if (!person.has_id()) see_out(person);
}

void Attendance::make_room(const Person& newcomer, int seats) {
  const auto kept_at = [&](const std::string& address) {
    SeatSet kept;
    for (const Seat seat : seating_->taken() - seating_->present()) {
      if (seating_->person_at(seat)->origin.address == address) kept.insert(seat);
    }
    return kept;
  };
  // The latest go first here, so that someone who joins and drops over and over displaces only their own.
  const int most_kept = std::max(config_->max_per_address, max_seats_per_client);
  for (SeatSet kept = kept_at(newcomer.origin.address);
       config_->max_per_address > 0 && !newcomer.bot && !newcomer.is_owner && kept.size() + seats > most_kept;
       kept = kept_at(newcomer.origin.address)) {
    lapse(*seating_->person_at(
        std::ranges::max(kept, {}, [&](Seat it) { return seating_->person_at(it)->number; })));
  }

  const auto claim_of = [&](Seat seat) {
    const Person& person = *seating_->person_at(seat);
    return std::tuple{role_->is_holder(person), rounds_->is_in_round(seat), person.has_points(),
                      -kept_at(person.origin.address).size(), person.last_seen};
  };
  while (seating_->taken().size() + seats > config_->max_players)
    lapse(*seating_->person_at(std::ranges::min(seating_->taken() - seating_->present(), {}, claim_of)));
}

}  // namespace interlace
