#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <ranges>
#include <string>
#include <vector>

#include "common/base/time.hpp"
#include "server/room/people/identity.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// Those who came with one `hello`. A party outlives a broken connection for the grace period.
struct Party {
  std::string token;
  Identity identity;
  Features features;
  std::vector<Seat> seats;
  std::optional<ConnectionId> client;
  Time expires;               // while there is no client
  std::uint64_t number = 0;   // in the order of coming
  std::uint64_t arrival = 0;  // its place in line for the host's role
  int spectator = 0;          // its name while it has no seat
  bool is_owner = false;
  bool is_admin = false;
  bool muted = false;
  bool told_to_upgrade = false;
  std::optional<Fetch> fetch;  // waiting for `next_part`
  Time next_part;
  bool missed_recap = false;  // of the latest round, for want of a connection
  // In the present round:
  bool had_seat = false;
  int pauses_made = 0;

  bool owns(Seat seat) const { return std::ranges::find(seats, seat) != seats.end(); }
};

/// Every party, by its token. A reference to one holds until it is removed.
class Parties {
 public:
  Party& add(const std::string& token);
  void remove(const Party& party) { parties_.erase(parties_.find(party.token)); }
  void clear() { parties_.clear(); }
  /// Higher than any number or arrival so far.
  std::uint64_t next_number() { return ++last_number_; }
  /// Names a party that has no seat.
  void name_spectator(Party& party) { party.spectator = ++last_spectator_; }

  bool empty() const { return parties_.empty(); }
  auto all() { return parties_ | std::views::values; }
  auto all() const { return parties_ | std::views::values; }
  /// Null if there is none.
  Party* find(const std::string& token);
  template <class Test>
  Party* find_if(const Test& test) {
    const auto found = std::ranges::find_if(parties_, [&](const auto& entry) { return test(entry.second); });
    return found != parties_.end() ? &found->second : nullptr;
  }
  Party* with_seat(Seat seat);
  Party* spectator(int number);

 private:
  std::map<std::string, Party> parties_;
  std::uint64_t last_number_ = 0;
  int last_spectator_ = 0;
};

}  // namespace interlace
