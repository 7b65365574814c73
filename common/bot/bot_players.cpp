#include "common/bot/bot_players.hpp"

#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr int ticks_between_looks = 4;

void predict(View& view, Seat seat, Action action) {
  Game game{view};
  game.apply(seat, action);
  game.show_play(view);
}

}  // namespace

std::vector<BotMove> BotPlayers::decide(View view, SeatSet seats) {
  std::vector<BotMove> moves;
  for (const Seat seat : seats) {
    const SeatView* me = view.find(seat);
    if (me == nullptr || !me->strength) continue;
    Bot& bot = bots_.try_emplace(seat, seat).first->second;
    const auto action = bot.decide(view, style_of(*me->strength, view.rules));
    moves.push_back({seat, action, me->serial});
    const bool others_follow = seats.rank(seat) + 1 < seats.size();
    if (action && others_follow) predict(view, seat, *action);
  }
  return moves;
}

SeatSet Pace::due(const View& view) const {
  SeatSet seats;
  if (!view.running()) return seats;
  for (const SeatView& seat : view.seats) {
    if (!seat.strength || !(seat.piece || seat.away)) continue;
    // At the start they take a moment to look, and not all the same moment.
    const int gap = action_gap(*seat.strength);
    if (view.tick >= std::max(next_tick_[seat.seat], gap + seat.seat % gap)) seats.insert(seat.seat);
  }
  return seats;
}

void Pace::note(const BotMove& move, const View& view) {
  const SeatView* seat = view.find(move.seat);
  if (seat == nullptr || !seat->strength) return;
  next_tick_[move.seat] = view.tick + (move.action ? action_gap(*seat->strength) : ticks_between_looks);
}

}  // namespace interlace
