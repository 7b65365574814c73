#include <algorithm>
#include <ranges>
#include <utility>

#include "server/room/room.hpp"

namespace interlace {

Seat Room::seat_player(std::string_view name, std::optional<Strength> bot) {
  const Seat seat = roster_.add(name, bot);
  if (round_) {
    (bot ? had_bots_ : had_person_) = true;
    round_->admit(seat, roster_[seat].name);
  }
  return seat;
}

void Room::seat_configured_bots() {
  for (int i = 0; i < config_.bots && roster_.size() < config_.max_players; ++i)
    seat_player({}, Strength::normal);
}

void Room::free_seat(Seat seat) {
  if (round_) round_->remove(seat);
  // A round that is over takes no step, so its seats stay listed.
  if (round_ && round_->game().seats().contains(seat)) {
    roster_[seat].absent = roster_[seat].left = true;
  } else {
    roster_.remove(seat);
  }
}

void Room::set_absent(const Party& party, bool absent) {
  for (const Seat seat : party.seats) {
    roster_[seat].absent = absent;
    roster_[seat].left = absent && phase() == Phase::over;
  }
  for (const Seat seat : party.seats) {
    if (round_) round_->set_absent(seat, absent);
  }
}

void Room::lose_connection(const std::string& token) {
  Party& party = parties_.at(token);
  party.client.reset();
  party.expires = now_ + config_.grace;
  if (!round_ || party.seats.empty() || config_.grace == Duration::zero()) {
    dissolve(token);
  } else {
    set_absent(party, true);
  }
}

void Room::dissolve(const std::string& token) {
  std::vector<Seat> seats = std::move(parties_.extract(token).mapped().seats);
  // The benched go first, or they would be called up in place of their own party.
  const SeatSet playing = round_ ? round_->game().seats() : SeatSet{};
  std::ranges::sort(seats, {}, [&](Seat seat) { return std::pair{playing.contains(seat), seat}; });
  for (const Seat seat : seats) free_seat(seat);
}

std::optional<ClientId> Room::choose_host() const {
  const Client* host = nullptr;
  for (const Client& client : clients_ | std::views::values) {
    if (!client.welcomed()) continue;
    if (config_.embedded) {
      if (client.is_owner) return client.id;
    } else if (!config_.admin_password.empty()) {
      if (client.is_admin && (host == nullptr || client.arrival > host->arrival)) host = &client;
    } else if ((host == nullptr || client.arrival < host->arrival) &&
               !parties_.at(client.token).seats.empty()) {
      host = &client;
    }
  }
  return host != nullptr ? std::optional{host->id} : std::nullopt;
}

void Room::update_host() {
  const auto before = std::exchange(host_, choose_host());
  if (before == host_) return;
  if (before) send(*before, Role{false});
  if (host_) send(*host_, Role{true});
}

std::optional<std::string> Room::token_of(Seat seat) const {
  for (const auto& [token, party] : parties_) {
    if (std::ranges::find(party.seats, seat) != party.seats.end()) return token;
  }
  return std::nullopt;
}

std::string Room::name_of(const Client& client) const {
  const std::vector<Seat>& seats = parties_.at(client.token).seats;
  return seats.empty() ? "Spectator" : roster_[seats.front()].name;
}

}  // namespace interlace
