#include "server/room/round/roster.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "common/base/text.hpp"

namespace interlace {

void Occupant::show(SeatView& seat) const {
  seat.idle = seat.away && !absent;
  seat.away = seat.away || absent;
  seat.ack = ack;
  seat.serial += earlier_spawns;
  seat.bot = bot.has_value();
  seat.strength = bot;
  seat.ready = ready;
  seat.muted = muted;
  seat.pauses_left = pauses_left;
}

std::string default_name(const Occupant& occupant, Seat seat) {
  return fmt::format("{} {}", occupant.bot ? "Bot" : "Player", seat + 1);
}

int Roster::size() const {
  return static_cast<int>(std::ranges::count(occupants_ | std::views::values, false, &Occupant::left));
}

Seat Roster::add(Occupant occupant) {
  Seat seat = 0;
  while (contains(seat)) ++seat;
  if (seat == max_seats) {
    for (seat = 0; !occupants_.at(seat).left;) ++seat;
  }
  const std::string name = occupant.name;
  occupants_[seat] = std::move(occupant);
  rename(seat, name);
  return seat;
}

std::optional<Seat> Roster::left_by(const Occupant& person) const {
  const std::string name = clean_name(person.name);
  for (const auto& [seat, it] : occupants_) {
    if (!it.left || it.bot || person.bot) continue;
    const bool same_machine = it.identity.address == person.identity.address;
    if (it.name == name ? same_machine || it.identity.has_id_of(person.identity)
                        : name.empty() && it.identity.has_id_of(person.identity)) {
      return seat;
    }
  }
  return std::nullopt;
}

void Roster::rename(Seat seat, std::string_view name) {
  Occupant& occupant = occupants_.at(seat);
  occupant.look.clear();
  std::string base = clean_name(name);
  if (base.empty()) base = default_name(occupant, seat);
  occupant.asked_look = look_of(base);
  std::string candidate = base;
  for (int number = 2; is_taken(look_of(candidate)); ++number) {
    const std::string suffix = fmt::format(" {}", number);
    candidate = clean_name(base, max_name_length - length_of(suffix)) + suffix;
  }
  occupant.name = candidate;
  occupant.look = look_of(candidate);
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

bool Roster::is_taken(std::string_view look) const {
  return std::ranges::any_of(occupants_ | std::views::values,
                             [&](const Occupant& it) { return it.look == look; });
}

}  // namespace interlace
