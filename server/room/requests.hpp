#pragma once

#include <optional>

#include "server/room/host_requests.hpp"

namespace interlace {

/// Carries out what a welcomed client asks, within its rate and its rights.
class Requests {
 public:
  Requests(Parties& parties, Attendance& attendance, Authority& authority, RoundCycle& rounds,
           RoomOutput& output);

  /// The client may be gone afterwards.
  void serve(Client& client, const ClientMessage& message, Time now);
  /// Answers a line that was no message.
  void refuse(Client& client, Error error, Time now);

 private:
  template <class Request>
  std::optional<Error> carry_out(Party& party, const Request& request);
  void play(Client& client, const Play& play, Time now);
  bool within_rate(Client& client, RateLimit& limit, Time now);

  // Each returns why it could not be done, if it could not.
  std::optional<Error> handle(Party& party, const Start& start);
  std::optional<Error> handle(Party& party, const Reset& reset);
  std::optional<Error> handle(Party& party, const Pause& pause);
  std::optional<Error> handle(Party& party, const Ping& ping);
  std::optional<Error> handle(Party& party, const Bye& bye);
  std::optional<Error> handle(Party& party, const Say& say);
  std::optional<Error> handle(Party& party, const Ready& ready);
  std::optional<Error> handle(Party& party, const Sit& sit);
  std::optional<Error> handle(Party& party, const Stand& stand);
  std::optional<Error> handle(Party& party, const Rename& rename);
  std::optional<Error> handle(Party& party, const SetTeam& set);
  static std::optional<Error> handle(Party& party, const Fetch& fetch);

  Parties* parties_;
  Attendance* attendance_;
  Authority* authority_;
  RoundCycle* rounds_;
  RoomOutput* output_;
  HostRequests host_requests_;
};

}  // namespace interlace
