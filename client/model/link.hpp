#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "common/base/time.hpp"
#include "proto/wire/address.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// The connection has broken, and the link keeps trying to get the seats back. A Welcome ends that.
struct Reconnecting {
  std::optional<Error> why;  // the server's last word, if it has said one
};

/// The time that a ping took, or has taken so far.
struct Latency {
  Duration round_trip{};
};

/// The link has given up.
struct Trouble {
  enum class Cause : std::uint8_t {
    unknown_host,
    refused,
    unreachable,
    no_answer,
    bad_server,
    old_server,
    told
  };

  Cause cause = Cause::no_answer;
  Error error;  // what the server said, or with `bad_server` what was wrong with it
};

using News = std::variant<ServerMessage, Reconnecting, Latency, Trouble>;

/// The way to a room, in this process or across the network. The screens cannot tell which.
class Link {
 public:
  Link() = default;
  Link(const Link&) = delete;
  Link& operator=(const Link&) = delete;
  /// Leaves the room.
  virtual ~Link() = default;

  virtual void send(ClientMessage message) = 0;
  /// What has come since the last call.
  virtual std::vector<News> take_news() = 0;
  /// What others can type to get into the same room. Empty if they cannot.
  virtual std::vector<Address> join_addresses() const = 0;
  /// Lets others into a room that began with no network. Returns the page's URLs. Throws std::runtime_error,
  /// which says why it cannot.
  virtual std::vector<std::string> open_to_network() { return {}; }
};

}  // namespace interlace
