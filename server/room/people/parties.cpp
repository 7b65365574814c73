#include "server/room/people/parties.hpp"

namespace interlace {

Party& Parties::add(const std::string& token) {
  Party& party = parties_[token];
  party.token = token;
  party.number = party.arrival = next_number();
  return party;
}

Party* Parties::find(const std::string& token) {
  const auto found = parties_.find(token);
  return found != parties_.end() ? &found->second : nullptr;
}

Party* Parties::with_seat(Seat seat) {
  return find_if([&](const Party& party) { return party.owns(seat); });
}

Party* Parties::spectator(int number) {
  return find_if([&](const Party& party) { return party.seats.empty() && party.spectator == number; });
}

}  // namespace interlace
