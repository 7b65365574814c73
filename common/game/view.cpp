#include "common/game/view.hpp"

#include <algorithm>

namespace interlace {

const SeatView* GameView::find(Seat seat) const {
  const auto found = std::ranges::lower_bound(seats, seat, {}, &SeatView::seat);
  return found != seats.end() && found->seat == seat ? &*found : nullptr;
}

SeatView& GameView::find_or_add(Seat seat) {
  auto found = std::ranges::lower_bound(seats, seat, {}, &SeatView::seat);
  if (found == seats.end() || found->seat != seat) {
    found = seats.emplace(found);
    found->seat = seat;
  }
  return *found;
}

Columns GameView::lane(Seat seat) const {
  if (const SeatView* found = find(seat); found != nullptr && found->lane) {
    const int told = std::min(*found->lane, board.width() - box_size);
    return {told, told + box_size};
  }
  const SeatSet laned = in_round();
  const int first = lane_column(laned.rank(seat), std::max(1, laned.size()), board.width());
  return {first, first + box_size};
}

SeatSet GameView::in_round() const {
  SeatSet set;
  for (const SeatView& seat : seats) {
    if (seat.state != SeatState::benched) set.insert(seat.seat);
  }
  return set;
}

void GameView::forget(SeatSet gone) {
  if (gone.empty()) return;
  std::erase_if(seats, [&](const SeatView& seat) { return gone.contains(seat.seat); });
  std::erase_if(awards, [&](const Award& award) { return gone.contains(award.seat); });
  if (leader && gone.contains(*leader)) leader.reset();
  if (!outcome) return;
  Outcome rest = *outcome;
  rest.winners = rest.winners - gone;
  rest.scorers = rest.scorers - gone;
  outcome = Shared{std::move(rest)};
}

}  // namespace interlace
