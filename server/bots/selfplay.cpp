#include "server/bots/selfplay.hpp"

#include <fmt/format.h>

#include <map>

#include "common/bot/bot_players.hpp"
#include "server/room/round/round.hpp"

namespace interlace {
namespace {

View view_with_bots(const Game& game, const Selfplay& selfplay) {
  const std::vector<Strength>& strengths = selfplay.strengths;
  View view = game.view();
  for (SeatView& seat : view.seats) {
    // The others take a troublemaker for a person, as they would have to in a real round.
    const Habit habit = selfplay.trial.habit_of(seat.seat);
    seat.bot = habit != Habit::spoil && habit != Habit::scatter;
    seat.strength = strengths.empty() ? Strength::normal : strengths[seat.seat % strengths.size()];
  }
  return view;
}

}  // namespace

Setup setup_of(const Selfplay& selfplay) {
  Setup setup{selfplay.rules, selfplay.seed, {}, {}};
  for (Seat seat = 0; seat < selfplay.bots; ++seat) setup.players[seat] = fmt::format("Bot {}", seat + 1);
  return setup;
}

View play_through(const Selfplay& selfplay, const std::function<void(const Step&)>& record) {
  TableOutput output;
  Round round{setup_of(selfplay), output};
  const Game& game = round.game();
  BotPlayers bots{selfplay.trial};
  Pace pace{selfplay.trial};
  std::multimap<int, BotMove> on_their_way;  // by the tick at which they arrive
  while (!game.over() && game.tick() < selfplay.ticks && selfplay.goes_on()) {
    round.run_tick();
    const View view = view_with_bots(game, selfplay);
    const SeatSet due = pace.due(view);
    for (const BotMove& move : due.empty() ? std::vector<BotMove>{} : bots.decide(view, due)) {
      const bool is_late = selfplay.trial.habit_of(move.seat) == Habit::novice;
      // It arrives a tick before the next is chosen.
      if (move.action) on_their_way.emplace(game.tick() + (is_late ? novice_gap - 1 : 0), move);
      pace.note(move, view);
    }
    for (; !on_their_way.empty() && on_their_way.begin()->first <= game.tick();
         on_their_way.erase(on_their_way.begin())) {
      const BotMove& move = on_their_way.begin()->second;
      round.act(move.seat, move.action.value_or(Action::down), move.serial == game.serial(move.seat));
    }
    for (const Record& made : output.records) {
      const auto* step = std::get_if<Step>(&made);
      if (step != nullptr && !std::holds_alternative<Wait>(step->deed)) record(*step);
    }
    output.records.clear();
    output.events.clear();
  }
  return view_with_bots(game, selfplay);
}

}  // namespace interlace
