#include "common/puzzle/puzzle.hpp"

namespace interlace {

SeatSet Puzzle::loose() const {
  SeatSet seats;
  for (const auto& [seat, name] : setup.players) seats.insert(seat);
  for (const Step& step : solution) {
    if (const auto* act = std::get_if<Act>(&step.deed)) seats.erase(act->seat);
  }
  return seats - people;
}

}  // namespace interlace
