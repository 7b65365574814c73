#include "server/room/people/briefing.hpp"

#include <utility>

namespace interlace {
namespace {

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

}  // namespace

void brief_everyone(const People& people, const HostRole& role, const RightsOfPeople& rights,
                    Connections& connections, RoomOutput& output) {
  for (const Person& person : people.all()) {
    if (!person.connection) continue;
    ConnectionState& told = *connections.find(*person.connection);
    const auto tell = [&](auto& last, auto now) {
      if (last != now) output.send(told.id, now);
      last = std::move(now);
    };
    const bool is_host = role.is_host(person);
    const bool wants_more = person.features.contains(Feature::people);
    if (!wants_more && !told.role) told.role.emplace();
    tell(told.role, Role{is_host, wants_more ? rights.of(person) : Rights{}});
    if (!is_host) {
      told.spectators = {};
      told.bans = {};
      continue;
    }
    if (person.features.contains(Feature::spectators))
      tell(told.spectators, spectators_for(person, people, rights));
    if (wants_more) tell(told.bans, bans_among(people));
  }
}

}  // namespace interlace
