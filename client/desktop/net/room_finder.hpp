#pragma once

#include <memory>

#include "client/model/machine.hpp"

namespace interlace {

/// Asks the server again every few seconds.
std::unique_ptr<RoomSearch> room_finder(const Address& server);

}  // namespace interlace
