#include "server/room/people/people.hpp"

#include <tuple>

#include "server/room/room_config.hpp"

namespace interlace {
namespace {

/// Who is least missed: those without a ban, a mute or points, and then the longest gone.
auto worth_of(const Person& person) {
  return std::tuple{person.banned || person.muted, person.has_points(), person.presence == Presence::away,
                    person.last_seen};
}

bool may_be_forgotten(const Person& person) {
  return person.presence != Presence::here && !person.is_seated();
}

}  // namespace

Person& People::add(PersonNumber number) {
  Person& person = people_[number];
  person.number = person.arrival = number;
  return person;
}

Person* People::find(PersonNumber number) {
  const auto found = people_.find(number);
  return found != people_.end() ? &found->second : nullptr;
}

bool People::is_banned(const Origin& origin) const {
  return any([&](const Person& it) { return it.banned && it.origin.may_be(origin); });
}

void People::forget_some(Time now) {
  std::erase_if(people_, [&](const auto& entry) {
    const Person& it = entry.second;
    return may_be_forgotten(it) && now - it.last_seen > longest_break && !it.banned && !it.muted &&
           !it.has_points();
  });
  // Someone who keeps changing their id could otherwise fill the memory.
  while (people_.size() > most_people_known) {
    auto gone = all() | std::views::filter(may_be_forgotten);
    if (gone.empty()) return;
    people_.erase((*std::ranges::min_element(gone, {}, worth_of)).number);
  }
}

}  // namespace interlace
