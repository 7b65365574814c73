#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "server/room/people/origin.hpp"
#include "server/room/rate_limit.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// One of those who play at a person's device. It outlasts its seat, and so do its points.
struct Player {
  int line = 0;  // its number, under which it stands in the cup
  std::string name;
  std::string look;                  // of the name
  std::optional<std::string> asked;  // a name that waits for approval
  std::optional<Seat> seat;
  std::optional<Seat> last_seat;
  std::optional<Team> team;  // if it was chosen
  int handicap = 0;
  bool ready = false;
  int points = 0;
  int gained = 0;  // in the cup's last round

  // While it has this seat:
  bool sits_out = false;  // has had another in this round
  std::int64_t ack = 0;
  std::int64_t earlier_spawns = 0;  // in the rounds before this one
  RateLimit actions{240, 480};
};

enum class Presence : std::uint8_t {
  here,
  away,  // the connection has broken
  left,
};

/// Whoever is known by one id: a phone's owner, all who share a keyboard, a spectator, or a bot.
struct Person {
  PersonNumber number = 0;
  Origin origin;
  std::optional<Strength> bot;
  bool is_filler = false;     // a bot that takes an odd place in a hall, for one round
  TableNumber table = 1;      // of the seats; with none, the one that is watched
  std::list<Player> players;  // the seated ones are in the order in which they sat down

  Presence presence = Presence::here;
  std::optional<ConnectionId> connection;
  Time last_seen;         // while not here
  std::string token;      // empty once it is void
  bool restored = false;  // from before a restart, and has not been back since
  Features features;

  int arrival = 0;     // its place in line for the host's role
  bool plays = false;  // has a seat, or lost it while away
  bool is_owner = false;
  bool is_admin = false;
  bool muted = false;
  bool banned = false;
  bool removed = false;  // by the host, and so is not let into a locked room

  bool awaits_report = false;  // on a stage
  std::optional<Fetch> fetch;  // waiting for `next_part`
  Time next_part;
  bool missed_recap = false;  // of the latest round, for want of a connection

  // In the present round:
  bool had_seat = false;
  int pauses_made = 0;
  int pauses_left = pauses_per_round;

  bool has_id() const { return !origin.id.empty(); }
  /// Here, or away and sure to be known again.
  bool keeps_place() const { return presence == Presence::here || (presence == Presence::away && has_id()); }
  bool is_seated() const;
  bool has_points() const;
  std::vector<Seat> seats() const;
  /// As the chat and the log call it.
  std::string name() const;
};

}  // namespace interlace
