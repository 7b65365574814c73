#include "client/model/landings.hpp"

namespace interlace {

std::vector<PieceLanding> Landings::observe(const GameView& view, std::span<const Event> events) {
  std::vector<PieceLanding> landings;
  for (const Event& event : events) {
    const auto* lock = std::get_if<Locked>(&event);
    if (lock == nullptr || !lock->piece || lock->piece->shape >= view.rules.pieces.size()) continue;
    const int row = lock->piece->row;
    landings.push_back({lock->seat, *lock->piece, row - rows_[lock->seat].value_or(row)});
  }
  rows_ = {};
  for (const SeatView& seat : view.seats) {
    if (seat.piece) rows_[seat.seat] = seat.piece->row;
  }
  return landings;
}

}  // namespace interlace
