#include "common/bot/bot_players.hpp"

#include "common/game/game.hpp"

namespace interlace {
namespace {

constexpr int ticks_between_looks = 4;
constexpr int most_hesitation = 4;  // in ticks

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
    Style style = style_of(*me->strength, view.rules, trial_.habit_of(seat));
    style.action_gap = trial_.gap_of(seat, *me->strength);
    const auto action = bot.decide(view, style);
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
    const int gap = trial_.gap_of(seat.seat, *seat.strength);
    if (view.tick >= std::max(next_tick_[seat.seat], gap + seat.seat % gap)) seats.insert(seat.seat);
  }
  return seats;
}

void Pace::note(const BotMove& move, const View& view) {
  const SeatView* seat = view.find(move.seat);
  if (seat == nullptr || !seat->strength) return;
  next_tick_[move.seat] =
      view.tick + (move.action ? trial_.gap_of(move.seat, *seat->strength) : ticks_between_looks);
  // Two who push against each other in lockstep would leave every crate to whichever began.
  if (has_teams(view.rules)) {
    const auto moment =
        (static_cast<std::uint64_t>(view.score) * max_ticks + view.tick) * max_seats + move.seat;
    next_tick_[move.seat] += SplitMix{moment}.below(most_hesitation + 1);
  }
}

}  // namespace interlace
