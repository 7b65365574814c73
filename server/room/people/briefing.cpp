#include "server/room/people/briefing.hpp"

#include <utility>

namespace interlace {
namespace {

/// These reports are long, so they do not follow every change.
constexpr Duration report_interval = 400ms;
constexpr int most_projectors = 8;

Spectators spectators_for(const Person& host, const People& people, const RightsOfPeople& rights) {
  Spectators list;
  for (const Person& person : people.all()) {
    if (person.connection && !person.is_seated() && &person != &host && !person.is_owner)
      list.spectators.push_back({person.number, rights.is_muted(person)});
  }
  return list;
}

Bans bans_among(const People& people) {
  Bans list;
  for (const Person& person : people.all()) {
    if (person.banned) list.bans.push_back({person.number, person.name()});
  }
  return list;
}

Roster roster_of(const People& people) {
  Roster roster;
  for (const Person& person : people.all()) {
    for (const Player& it : person.players) {
      if (it.seat && !person.is_filler)
        roster.players.push_back({it.line, person.number, it.name, it.asked, person.table, it.points,
                                  person.presence != Presence::here, person.muted});
    }
  }
  return roster;
}

/// Sends the message, if it is not what was last sent of its kind.
template <class Message>
void tell_if_new(RoomOutput& output, ConnectionId id, auto& last, Message message) {
  if (last != message) output.send(id, message);
  last = std::move(message);
}

}  // namespace

Briefing::Briefing(const HouseRules& house, const People& people, const HostRole& role,
                   const RightsOfPeople& rights, const HallShow& show, Connections& connections,
                   RoomOutput& output)
    : house_(&house),
      people_(&people),
      role_(&role),
      rights_(&rights),
      show_(&show),
      connections_(&connections),
      output_(&output) {}

void Briefing::brief_everyone(Time now) {
  for (const Person& person : people_->all()) {
    if (!person.connection) continue;
    ConnectionState& told = *connections_->find(*person.connection);
    tell_table(person, told);
    tell_role(person, told);
  }
  if (now < next_report_) return;
  next_report_ = now + report_interval;
  report_on_hall();
}

/// The seats come before the new table's first state, so that a client never takes others' pieces for its
/// own.
void Briefing::tell_table(const Person& person, ConnectionState& told) {
  const TableNumber shown = show_->table_shown_to(person);
  const bool is_new = std::exchange(told.shown_table, shown) != shown;
  if (is_new) output_->replies.push_back({told.id, ShowTable{shown}});
  if (person.is_seated()) tell_if_new(*output_, told.id, told.seated, Seated{person.seats(), person.table});
  if (is_new) output_->replies.push_back({told.id, ShowState{}});
}

void Briefing::tell_role(const Person& person, ConnectionState& told) {
  const bool is_host = role_->is_host(person);
  const bool wants_more = person.features.contains(Feature::people);
  if (!wants_more && !told.role) told.role.emplace();
  tell_if_new(*output_, told.id, told.role, Role{is_host, wants_more ? rights_->of(person) : Rights{}});
  if (!is_host) {
    told.spectators = {};
    told.bans = {};
    told.roster = {};
    return;
  }
  if (person.features.contains(Feature::spectators))
    tell_if_new(*output_, told.id, told.spectators, spectators_for(person, *people_, *rights_));
  if (wants_more) tell_if_new(*output_, told.id, told.bans, bans_among(*people_));
}

void Briefing::report_on_hall() {
  const auto wants_reports = [](const Person& it) {
    return it.connection && it.features.contains(Feature::hall);
  };
  if (const Person* host = role_->host(); host != nullptr && wants_reports(*host)) {
    const bool needs_roster = house_->is_hall() || house_->crowd.names == Naming::approved;
    tell_if_new(*output_, *host->connection, connections_->find(*host->connection)->roster,
                needs_roster ? roster_of(*people_) : Roster{});
  }
  if (!house_->is_hall()) return;
  Shared<TableSketches> sketches;
  for (int projectors = 0; const Person& person : people_->all()) {
    if (!wants_reports(person) || person.is_seated()) continue;
    if (!role_->is_host(person) && ++projectors > most_projectors) continue;
    if (!sketches) sketches = Shared{show_->sketches()};
    if (std::exchange(connections_->find(*person.connection)->sketches, sketches) != sketches)
      output_->send(*person.connection, *sketches);
  }
}

}  // namespace interlace
