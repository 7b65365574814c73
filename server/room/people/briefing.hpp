#pragma once

#include "server/room/people/connections.hpp"
#include "server/room/people/rights.hpp"

namespace interlace {

/// Tells each connection its role, and the host who watches and who is banned, wherever that has changed.
void brief_everyone(const People& people, const HostRole& role, const RightsOfPeople& rights,
                    Connections& connections, RoomOutput& output);

}  // namespace interlace
