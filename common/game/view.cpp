#include "common/game/view.hpp"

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

Columns View::lane(Seat seat) const {
  if (const SeatView* found = find(seat); found != nullptr && found->lane) {
    const int told = std::min(*found->lane, board.width() - box_size);
    return {told, told + box_size};
  }
  const SeatSet laned = in_round();
  const int first = lane_column(laned.rank(seat), std::max(1, laned.size()), board.width());
  return {first, first + box_size};
}

SeatSet View::in_round() const {
  SeatSet set;
  for (const SeatView& seat : seats) {
    if (seat.state != SeatState::benched) set.insert(seat.seat);
  }
  return set;
}

}  // namespace interlace
