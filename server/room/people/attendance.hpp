#pragma once

#include <string>
#include <vector>

#include "server/room/people/connections.hpp"
#include "server/room/people/host_role.hpp"
#include "server/room/people/names.hpp"
#include "server/room/tables/usher.hpp"

namespace interlace {

/// How people sit down, drop out, come back and leave.
class Attendance {
 public:
  Attendance(const RoomConfig& config, Connections& connections, People& people, Tables& tables, Usher& usher,
             Names& names, HostRole& role, RoomOutput& output);

  void advance(Time now) { now_ = now; }
  /// When the first of the kept seats lapses.
  std::optional<Time> next_lapse() const;

  /// Those that are free, and those that are kept for someone and would give way. It counts no further than
  /// `wanted`.
  int seats_to_be_had(int wanted) const;
  /// There must be that many seats to be had.
  void seat(Person& person, const std::vector<std::string>& names, bool sits_out = false);
  void seat_bot(Strength strength);
  void seat_configured_bots();
  void stand(Person& person, Seat seat);

  /// Gives the person this connection, in place of any other.
  void attach(Person& person, ConnectionState& connection);
  /// Closes the connection with a fatal error. Its person is away, as if it had broken.
  void drop(ConnectionId id, Error error);
  void forget(ConnectionId id);
  /// The person gives up seats and role, and is told why if it was not their wish.
  void see_out(Person& person, std::optional<Error> why = std::nullopt);
  /// Frees the seats that are no longer kept.
  void let_seats_lapse();
  /// Frees those of all who have been away for longer than a reload takes. They keep their points.
  void free_seats_of_absentees();

 private:
  /// Those who are away, and have seats.
  std::vector<Person*> absentees() const;
  Time lapse_of(const Person& person) const;
  void lapse(Person& person);
  void make_room(const Person& newcomer, int seats);

  const RoomConfig* config_;
  Connections* connections_;
  People* people_;
  Tables* tables_;
  Usher* usher_;
  Names* names_;
  HostRole* role_;
  RoomOutput* output_;
  Time now_;
};

}  // namespace interlace
