#pragma once

#include <string>
#include <vector>

#include "server/room/people/admission.hpp"
#include "server/room/people/authority.hpp"
#include "server/room/people/connections.hpp"

namespace interlace {

/// Who is in the room: it lets a `hello` in, keeps a broken connection's seats, and sees people out.
class Attendance {
 public:
  Attendance(const RoomConfig& config, RandomSource& random, Connections& connections, Parties& parties,
             Authority& authority, RoundCycle& rounds, RoomOutput& output);

  void advance(Time now) { now_ = now; }
  /// The page's addresses, for `welcome`.
  void advertise(std::vector<std::string> urls) { urls_ = std::move(urls); }

  /// Whether the hello's passwords may be checked now.
  bool may_greet(const Client& client, const Hello& hello) const;
  /// Welcomes the client or drops it, and says which.
  bool greet(Client& client, const Hello& hello);
  Seat seat(Party& party, const std::string& name, bool sits_out = false);

  /// Closes the connection with a fatal error. Its seats are kept, as for one that broke.
  void drop(ConnectionId id, Error error);
  void forget(ConnectionId id);
  /// Frees the party's seats, and forgets it. Its connection is the caller's to close.
  void dissolve(Party& party);
  /// Dissolves the parties that are no longer waited for.
  void let_absent_go();
  /// Tells those who cannot play under the rules, once for each time that this comes about.
  void advise_upgrades();

 private:
  std::optional<Error> refusal_of(const Client& client, const Hello& hello);
  Party* earlier_party(const Hello& hello);
  Party& open_party(const Client& client, const Hello& hello, bool sits_out);
  void resume_party(Party& party, const Hello& hello);
  void release_kept_seats(const std::string& address);
  bool may_keep_seats(const Party& party) const;

  const RoomConfig* config_;
  RandomSource* random_;
  Connections* connections_;
  Parties* parties_;
  Authority* authority_;
  RoundCycle* rounds_;
  RoomOutput* output_;
  Admission admission_;
  std::vector<std::string> urls_;
  Time now_;
};

}  // namespace interlace
