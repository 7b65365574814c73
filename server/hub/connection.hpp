#pragma once

#include "server/hub/feed.hpp"

namespace interlace {

/// What there is to see of one table.
struct TableFeeds {
  Feed board;
  Feed yard;

  /// Rises whenever either has news.
  std::uint64_t version() const { return board.latest().version + yard.latest().version; }
};

/// The hub's end of a connection. None of these may call the hub back before it returns.
class Connection {
 public:
  Connection() = default;
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  virtual ~Connection() = default;

  /// Its states are of this table from now on, and it has seen none of them.
  virtual void show(TableFeeds& feeds) = 0;
  virtual void send(const ServerMessage& message) = 0;
  /// The client is owed the feed's latest state, changed or not.
  virtual void answer() = 0;
  /// The feed may have news for a client that has had its first state. Unless it is urgent, it may be merged
  /// with later news.
  virtual void refresh(bool is_urgent) = 0;
  /// The hub has forgotten this connection. It sends what it still holds, and closes.
  virtual void hang_up() = 0;
};

}  // namespace interlace
