#include "server/room/people/saved_people.hpp"

#include "common/base/text.hpp"

namespace interlace {
namespace {

/// The first is kept for its name, whatever else it has.
std::vector<SavedPlayer> saved_players(const Person& person, bool with_seats, bool with_points) {
  std::vector<SavedPlayer> players;
  for (const Player& it : person.players) {
    if (!it.seat && it.points == 0 && !players.empty()) continue;
    players.push_back({it.line, it.name, with_seats ? it.seat : std::nullopt, it.team, it.handicap,
                       with_points ? it.points : 0, with_points ? it.gained : 0, it.asked});
  }
  return players;
}

}  // namespace

std::vector<SavedPerson> saved_people(const People& people, bool with_points) {
  std::vector<SavedPerson> list;
  for (const Person& it : people.all()) {
    // The window that runs the server says anew who is at its keyboard.
    const bool returns = it.keeps_place() && !it.is_owner && (it.has_id() || it.bot);
    const bool is_marked = it.banned || it.muted;
    if (it.is_filler) continue;
    if (!returns && !is_marked && !(with_points && it.has_points())) continue;
    SavedPerson& saved = list.emplace_back(
        SavedPerson{.number = it.number,
                    .id = it.origin.id,
                    .device = it.origin.device,
                    .address = is_marked && it.origin.is_anonymous() ? it.origin.address : "",
                    .bot = it.bot,
                    .returns = returns,
                    .arrival = it.arrival,
                    .plays = returns && it.plays,
                    .admin = returns && it.is_admin,
                    .muted = it.muted,
                    .banned = it.banned,
                    .table = returns && it.is_seated() ? it.table : 1});
    saved.players = saved_players(it, returns, with_points);
  }
  return list;
}

void restore_people(const std::vector<SavedPerson>& saved, People& people, Tables& tables) {
  for (const SavedPerson& it : saved) {
    if (people.find(it.number) != nullptr) continue;
    Person& person = people.add(it.number);
    person.origin = {it.id, it.device, it.address};
    person.bot = it.bot;
    person.presence = it.bot ? Presence::here : Presence::away;
    if (!it.returns) person.presence = Presence::left;
    person.arrival = it.arrival;
    person.plays = it.plays;
    person.is_admin = it.admin;
    person.muted = it.muted;
    person.banned = person.removed = it.banned;
    for (const SavedPlayer& own : it.players) {
      Player& player = person.players.emplace_back(Player{.line = own.line,
                                                          .name = own.name,
                                                          .look = look_of(own.name),
                                                          .asked = own.asked,
                                                          .last_seat = own.seat,
                                                          .team = own.team,
                                                          .handicap = own.handicap,
                                                          .points = own.points,
                                                          .gained = own.gained});
      if (it.returns && own.seat && tables.free_seats() > 0 && person.seats().size() < max_seats_per_client) {
        Seating& seating = tables.open_up_to(it.table).seating;
        if (seating.size() < max_seats) seating.take(person, player);
      }
      people.count_on_from(own.line);
    }
    if (person.bot && !person.is_seated()) person.presence = Presence::left;
    person.restored = it.returns && person.plays == person.is_seated();
    people.count_on_from(std::max(it.number, it.arrival));
  }
}

}  // namespace interlace
