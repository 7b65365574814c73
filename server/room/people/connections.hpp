#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/room/rate_limit.hpp"
#include "server/room/room_config.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// One connection, as the room knows it.
struct Client {
  ConnectionId id = 0;
  std::string address;
  bool is_owner = false;
  bool has_pinged = false;
  std::string token;  // of its party; empty before `welcome`
  Time connected;
  Time last_heard;
  RateLimit lines{20, 40};
  RateLimit rate_errors{1, 1};
  std::vector<ClientMessage> held;  // a hello that waits for its password's turn, and what followed it

  bool welcomed() const { return !token.empty(); }
};

/// The open connections, and their limits of number and time.
class Connections {
 public:
  /// A connection that must go, and why.
  struct Excess {
    ConnectionId id = 0;
    Error error;
  };

  explicit Connections(const RoomConfig& config) : config_(&config) {}

  Client& add(std::string address, Time now);
  Client remove(ConnectionId id) { return std::move(clients_.extract(id).mapped()); }
  /// Null if it has gone.
  Client* find(ConnectionId id);
  bool empty() const { return clients_.empty(); }
  std::vector<ConnectionId> ids() const;

  /// Who has to make room, now that this one has come.
  std::optional<Excess> excess_after(const Client& newcomer) const;
  std::optional<Error> overdue(const Client& client, Time now) const;

 private:
  const RoomConfig* config_;
  std::map<ConnectionId, Client> clients_;
  ConnectionId last_id_ = 0;
};

}  // namespace interlace
