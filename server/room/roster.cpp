#include "server/room/roster.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>

#include "common/base/text.hpp"

namespace interlace {

Seat Roster::add(std::string_view name, std::optional<Strength> bot) {
  Seat seat = 0;
  while (contains(seat)) ++seat;
  occupants_[seat].bot = bot;
  rename(seat, name);
  return seat;
}

void Roster::rename(Seat seat, std::string_view name) {
  Occupant& occupant = occupants_.at(seat);
  occupant.name.clear();
  std::string base = clean_name(name);
  if (base.empty()) base = fmt::format("{} {}", occupant.bot ? "Bot" : "Player", seat + 1);
  std::string candidate = base;
  for (int number = 2; is_taken(candidate); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    candidate = cut_to(base, max_name_length - length_of(suffix)) + suffix;
  }
  occupant.name = candidate;
}

void Roster::remove_those_who_left() {
  std::erase_if(occupants_, [](const auto& entry) { return entry.second.left; });
}

bool Roster::has_person() const {
  return std::ranges::any_of(occupants_ | std::views::values,
                             [](const Occupant& it) { return !it.bot && !it.left; });
}

bool Roster::has_connected_person() const {
  return std::ranges::any_of(occupants_ | std::views::values,
                             [](const Occupant& it) { return !it.bot && !it.absent; });
}

bool Roster::is_taken(std::string_view name) const {
  return std::ranges::any_of(occupants_ | std::views::values,
                             [&](const Occupant& it) { return it.name == name; });
}

}  // namespace interlace
