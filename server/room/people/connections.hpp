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
struct ConnectionState {
  ConnectionId id = 0;
  std::string address;
  bool is_owner = false;
  bool has_pinged = false;
  PersonNumber person = 0;  // from its `welcome` on
  // What it was last told:
  Seated seated;
  TableNumber shown_table = 1;
  std::optional<Role> role;
  Spectators spectators;
  Bans bans;
  Roster roster;
  Shared<TableSketches> sketches;
  Shared<ShelfList> shelf;
  Offers offers;

  bool follows_shelf = false;
  std::string stage_text;  // so far

  Time connected;
  Time last_heard;
  RateLimit lines{20, 40};
  RateLimit rate_errors{1, 1};
  std::vector<ClientMessage> held;  // a hello that waits for its password's turn, and what followed it

  bool welcomed() const { return person != 0; }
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

  ConnectionState& add(std::string address, Time now);
  ConnectionState remove(ConnectionId id);
  /// Null if it has gone.
  ConnectionState* find(ConnectionId id);
  bool empty() const { return states_.empty(); }
  std::vector<ConnectionId> ids() const;

  /// Who has to make room, now that this one has come.
  std::optional<Excess> excess_after(const ConnectionState& newcomer, bool is_hall) const;
  std::optional<Error> overdue(const ConnectionState& state, Time now) const;

 private:
  const RoomConfig* config_;
  std::map<ConnectionId, ConnectionState> states_;
  ConnectionId last_id_ = 0;
};

}  // namespace interlace
