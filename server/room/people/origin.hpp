#pragma once

#include <optional>
#include <string>

namespace interlace {

/// All that a room can tell about who is at the other end of a connection.
struct Origin {
  // Digests of the hello's keys, or empty. Whoever has the id itself can take the person's place.
  std::string id;
  std::string device;
  std::string address;

  bool is_anonymous() const { return id.empty() && device.empty(); }
  /// A saved digest may be a shortened one.
  bool has_id(const std::string& digest) const { return !id.empty() && digest.starts_with(id); }
  bool shares_device_with(const Origin& other) const;
  /// An address counts only where there is nothing better, since a whole room may come through one.
  bool may_be(const Origin& other) const;
};

Origin origin_of(const std::optional<std::string>& id, const std::optional<std::string>& device,
                 std::string address);

}  // namespace interlace
