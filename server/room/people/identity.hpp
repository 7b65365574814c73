#pragma once

#include <optional>
#include <string>

namespace interlace {

/// All that a room can tell about who is at the other end of a connection.
struct Identity {
  std::string address;
  std::optional<std::string> id;  // the client chooses it, and may give none or a new one

  bool has_id_of(const Identity& other) const { return id && id == other.id; }
};

}  // namespace interlace
