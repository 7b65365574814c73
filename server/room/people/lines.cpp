#include "server/room/people/lines.hpp"

#include <utility>

#include "common/base/text.hpp"

namespace interlace {
namespace {

using Players = std::list<Player>;

Players::iterator find_unseated(Players& players, const std::string& look) {
  return std::ranges::find_if(players, [&](const Player& it) { return !it.seat && it.look == look; });
}

/// A name is all that there is to know someone by who gives no id.
void adopt_namesake(Person& person, const std::string& look, People& people) {
  Person* earlier = people.find_if([&](Person& it) {
    return !it.has_id() && !it.bot && it.presence == Presence::left &&
           find_unseated(it.players, look) != it.players.end();
  });
  if (earlier == nullptr) return;
  person.players.splice(person.players.end(), earlier->players, find_unseated(earlier->players, look));
}

}  // namespace

std::vector<Player*> players_for(Person& person, const std::vector<std::string>& names, People& people) {
  std::vector<std::optional<Players::iterator>> chosen(names.size());
  const auto is_free = [&](Players::iterator it) {
    return it != person.players.end() && !it->seat && std::ranges::find(chosen, it) == chosen.end();
  };
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::string look = look_of(clean_name(names[i]));
    if (look.empty()) continue;
    // The window that runs the server gave no id when some stored cups were begun.
    if ((!person.has_id() || person.is_owner) && !is_free(find_unseated(person.players, look)))
      adopt_namesake(person, look, people);
    if (const auto own = find_unseated(person.players, look); is_free(own)) chosen[i] = own;
  }

  // Beside someone who is seated, another name is another player. Otherwise it is a new label.
  const bool is_back = !person.is_seated();
  std::vector<Player*> players;
  for (auto& choice : chosen) {
    for (auto it = person.players.begin(); is_back && !choice && it != person.players.end(); ++it) {
      if (is_free(it)) choice = it;
    }
    if (!choice) choice = person.players.insert(person.players.end(), {.line = people.next_number()});
    players.push_back(&**choice);
  }
  for (const auto& choice : chosen) person.players.splice(person.players.end(), person.players, *choice);

  // Sitting down and standing up under ever new names must not fill the memory.
  for (auto it = person.players.begin();
       it != person.players.end() && person.players.size() > most_players_known;)
    it = is_free(it) && it->points == 0 ? person.players.erase(it) : std::next(it);
  return players;
}

void hand_over(Player& from, Player& to) {
  to.points += std::exchange(from.points, 0);
  to.gained = std::max(to.gained, std::exchange(from.gained, 0));
  to.team = std::exchange(from.team, std::nullopt);
  to.handicap = std::exchange(from.handicap, 0);
}

}  // namespace interlace
