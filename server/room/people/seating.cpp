#include "server/room/people/seating.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"

namespace interlace {

SeatSet Seating::present() const {
  SeatSet seats;
  for (const Seat seat : taken_) {
    if (person_at(seat)->presence == Presence::here) seats.insert(seat);
  }
  return seats;
}

std::optional<Reason> Seating::fault_in(Seat seat, std::optional<PersonNumber> meant) const {
  const Person* person = person_at(seat);
  if (meant && (person == nullptr || person->number != meant)) return Reason{"person_gone"};
  return person == nullptr ? std::optional{Reason{"seat_free"}} : std::nullopt;
}

bool Seating::has_person_here() const {
  return has_person([](const Person& it) { return it.presence == Presence::here; });
}

Seat Seating::take(Person& person, Player& player, SeatSet spared) {
  Seat seat = (taken_ | spared).lowest_absent();
  if (seat == max_seats) seat = taken_.lowest_absent();
  if (player.last_seat && !taken_.contains(*player.last_seat)) seat = *player.last_seat;
  taken_.insert(seat);
  holders_.at(seat) = {&person, &player};
  player.seat = player.last_seat = seat;
  person.plays = true;
  person.table = table_;
  if (person.is_filler) fillers_.insert(seat);
  return seat;
}

void Seating::release(Seat seat) {
  Player& player = *std::exchange(holders_.at(seat), {}).player;
  taken_.erase(seat);
  fillers_.erase(seat);
  player.seat.reset();
  player.ready = player.sits_out = false;
  player.ack = player.earlier_spawns = 0;
}

void Seating::rename(Seat seat, std::string_view name) {
  const auto [person, player] = holders_.at(seat);
  const std::string asked = clean_name(name);
  const auto numbered = [&, is_bot = person->bot.has_value()](int number) {
    if (asked.empty()) return fmt::format("{} {}", is_bot ? "Bot" : "Player", seat + number);
    const std::string suffix = number == 1 ? "" : fmt::format(" {}", number);
    return clean_name(asked, max_name_length - length_of(suffix)) + suffix;
  };
  player->look.clear();
  int number = 1;
  while (is_in_use(look_of(numbered(number)))) ++number;
  player->name = numbered(number);
  player->look = look_of(player->name);
}

/// By anyone whom the others can see: in a seat, or in the cup's standings.
bool Seating::is_in_use(std::string_view look) const {
  return people_->any([&](const Person& person) {
    return std::ranges::any_of(
        person.players, [&](const Player& it) { return (it.seat || it.points > 0) && it.look == look; });
  });
}

}  // namespace interlace
