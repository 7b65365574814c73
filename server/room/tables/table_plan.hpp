#pragma once

#include <vector>

#include "common/game/hall.hpp"

namespace interlace {

/// Those who play at one device, and so at one table.
struct Party {
  SeatSet seats;
  TableNumber table = 1;
};

// Both give each party a table of at most `size` seats, unless it alone has more, and return how many
// tables that takes.

/// Makes the tables as few and as even as it can, and moves few parties for it.
int even_out_tables(std::vector<Party>& parties, int size);
/// Fills even tables from the first, with the parties in their order.
int deal_tables(std::vector<Party>& parties, int size);

}  // namespace interlace
