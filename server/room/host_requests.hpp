#pragma once

#include <optional>

#include "server/room/people/attendance.hpp"

namespace interlace {

/// Carries out what only the host may ask. Each returns why it could not, if it could not.
class HostRequests {
 public:
  HostRequests(Parties& parties, Attendance& attendance, Authority& authority, RoundCycle& rounds,
               RoomOutput& output);

  std::optional<Error> handle(const Party& host, const Configure& configure);
  std::optional<Error> handle(const Party& host, const Kick& kick);
  std::optional<Error> handle(const Party& host, const Mute& mute);
  std::optional<Error> handle(const Party& host, const AddBot& add);
  std::optional<Error> handle(const Party& host, const End& end);
  std::optional<Error> handle(const Party& host, const SetHost& set);
  std::optional<Error> handle(const Party& host, const SetHostOnly& set);
  std::optional<Error> handle(const Party& host, const SetHandicap& set);
  std::optional<Error> handle(const Party& host, const SetCup& set);

 private:
  void expel(Party& party, Error error);
  void ban(const Party& gone);

  Parties* parties_;
  Attendance* attendance_;
  Authority* authority_;
  RoundCycle* rounds_;
  RoomOutput* output_;
};

}  // namespace interlace
