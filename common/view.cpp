#include "common/view.hpp"

#include <algorithm>

namespace interlace {

const SeatView* View::find(Seat seat) const {
  const auto found = std::ranges::lower_bound(seats, seat, {}, &SeatView::seat);
  return found != seats.end() && found->seat == seat ? &*found : nullptr;
}

SeatView& View::find_or_add(Seat seat) {
  auto found = std::ranges::lower_bound(seats, seat, {}, &SeatView::seat);
  if (found == seats.end() || found->seat != seat) {
    found = seats.emplace(found);
    found->seat = seat;
  }
  return *found;
}

SeatSet View::in_round() const {
  SeatSet set;
  for (const SeatView& seat : seats) {
    if (seat.state != SeatState::benched) set.insert(seat.seat);
  }
  return set;
}

}  // namespace interlace
