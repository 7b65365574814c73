#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>

#include "common/game/features.hpp"
#include "common/game/seat.hpp"
#include "common/game/strength.hpp"
#include "common/game/view.hpp"
#include "server/room/people/identity.hpp"
#include "server/room/rate_limit.hpp"

namespace interlace {

/// Whoever has a seat, from round to round.
struct Occupant {
  std::string name;
  std::string look;        // of the name
  std::string asked_look;  // of the name before it was given a number
  std::optional<Strength> bot;
  Identity identity;
  Features features = all_features();
  std::optional<Team> team;  // if it was chosen
  int handicap = 0;
  bool sits_out = false;  // has had another seat in this round
  std::int64_t ack = 0;
  std::int64_t earlier_spawns = 0;  // in the rounds before this one
  bool ready = false;
  bool muted = false;
  int pauses_left = pauses_per_round;
  bool absent = false;  // the connection has ended
  bool left = false;    // for good, but stays listed while the result stands
  RateLimit actions{240, 480};

  /// Adds what the game does not know.
  void show(SeatView& seat) const;
};

std::string default_name(const Occupant& occupant, Seat seat);

/// Who has which seat, under names that look different.
class Roster {
 public:
  /// Those who have left do not count, though they may still be listed.
  int size() const;
  bool contains(Seat seat) const { return occupants_.contains(seat); }
  Occupant& operator[](Seat seat) { return occupants_.at(seat); }
  const Occupant& operator[](Seat seat) const { return occupants_.at(seat); }
  auto begin() { return occupants_.begin(); }
  auto end() { return occupants_.end(); }
  auto begin() const { return occupants_.begin(); }
  auto end() const { return occupants_.end(); }

  /// Gives the lowest free seat, or else that of one who has left. There must be one or the other.
  Seat add(Occupant occupant);
  /// The seat that this person has left, if it is still listed.
  std::optional<Seat> left_by(const Occupant& person) const;
  void rename(Seat seat, std::string_view name);
  void remove(Seat seat) { occupants_.erase(seat); }
  void remove_those_who_left();

  bool has_person() const;
  bool has_connected_person() const;

 private:
  bool is_taken(std::string_view look) const;

  std::map<Seat, Occupant> occupants_;
};

}  // namespace interlace
