#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "common/game/seat.hpp"
#include "common/game/strength.hpp"
#include "server/room/rate_limit.hpp"

namespace interlace {

/// Whoever has a seat, from round to round.
struct Occupant {
  std::string name;
  std::optional<Strength> bot;
  std::int64_t ack = 0;
  std::int64_t earlier_spawns = 0;  // in the rounds before this one
  bool ready = false;
  bool muted = false;
  bool absent = false;  // the connection has ended
  bool left = false;    // for good, but stays listed while the result stands
  RateLimit actions{240, 480};
};

/// Who has which seat, under names that differ.
class Roster {
 public:
  int size() const { return static_cast<int>(occupants_.size()); }
  bool contains(Seat seat) const { return occupants_.contains(seat); }
  Occupant& operator[](Seat seat) { return occupants_.at(seat); }
  const Occupant& operator[](Seat seat) const { return occupants_.at(seat); }
  auto begin() { return occupants_.begin(); }
  auto end() { return occupants_.end(); }
  auto begin() const { return occupants_.begin(); }
  auto end() const { return occupants_.end(); }

  /// Gives the lowest free seat, of which there must be one.
  Seat add(std::string_view name, std::optional<Strength> bot = std::nullopt);
  void rename(Seat seat, std::string_view name);
  void remove(Seat seat) { occupants_.erase(seat); }
  void remove_those_who_left();

  bool has_person() const;
  bool has_connected_person() const;

 private:
  bool is_taken(std::string_view name) const;

  std::map<Seat, Occupant> occupants_;
};

}  // namespace interlace
