#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "proto/json/json_value.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// One line, with its newline. A State becomes a snapshot.
std::string encode_server(const ServerMessage& message);

/// Reads a server's lines, and keeps the views that its updates apply to.
class Mirror {
 public:
  /// Nothing for a type that this program does not know. Text in the result is printable and bounded.
  /// Throws BadValue, and then the view is as it was.
  std::optional<ServerMessage> decode(std::string_view line);

 private:
  ServerMessage decode_state(const JsonValue& json, bool is_update);

  std::shared_ptr<const View> view_;
  std::shared_ptr<const View> yard_;
};

/// Nothing unless the datagram is a good answer to discovery.
std::optional<ServerInfo> decode_server_info(std::string_view datagram);

}  // namespace interlace
