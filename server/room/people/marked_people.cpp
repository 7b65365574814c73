#include "server/room/people/marked_people.hpp"

#include <algorithm>

namespace interlace {

namespace {

/// Someone who keeps changing their id could otherwise fill the memory.
constexpr std::size_t most_marks = 4096;

}  // namespace

void MarkedPeople::add(const Party& party, Parties& everyone) {
  const Identity& who = party.identity;
  const std::uint64_t now = everyone.next_number();
  // One who came after the address's first mark may be the marked person again, and so is no neighbour.
  const auto first = std::ranges::find(marks_, who.address, [](const Mark& it) { return it.who.address; });
  const std::uint64_t since = first != marks_.end() ? first->made : now;
  const Party* neighbour = everyone.find_if([&](const Party& other) {
    return &other != &party && other.identity.address == who.address && !other.identity.has_id_of(who) &&
           !other.seats.empty() && other.number < since;
  });
  if (marks_.size() == most_marks) marks_.pop_front();
  marks_.push_back({who, neighbour != nullptr, now});
}

void MarkedPeople::forgive(const Identity& who) {
  std::erase_if(marks_, [&](const Mark& mark) { return mark.covers(who); });
}

int MarkedPeople::count(const Identity& who) const {
  return static_cast<int>(std::ranges::count_if(marks_, [&](const Mark& mark) { return mark.covers(who); }));
}

bool MarkedPeople::Mark::covers(const Identity& other) const {
  return who.has_id_of(other) || (who.address == other.address && !(address_is_shared && other.id));
}

}  // namespace interlace
