#pragma once

#include <string>
#include <string_view>

#include "proto/wire/messages.hpp"

namespace interlace {

/// One line, with its newline.
std::string encode_client(const ClientMessage& message);
/// The question that finds servers, padded for UDP.
std::string encode_discover_datagram();

/// Throws BadValue.
ClientMessage decode_client(std::string_view line);

}  // namespace interlace
