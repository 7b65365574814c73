#include "server/room/round/seat_views.hpp"

#include "common/game/mode.hpp"

namespace interlace {

View view_before(const Setup& setup) {
  View view;
  view.rules = setup.rules;
  view.board = first_board(setup.rules, static_cast<int>(setup.players.size()));
  for (const auto& [seat, team] : setup.teams) view.find_or_add(seat).team = team;
  present(view);
  return view;
}

void show_leaver(SeatView& seat, PersonNumber person, std::optional<Strength> bot) {
  seat.person = person;
  seat.bot = bot.has_value();
  seat.strength = bot;
  seat.away = true;
}

void show_holder(SeatView& shown, const Seating::Holder& holder, Phase phase) {
  const auto [person, player] = holder;
  const bool is_here = person->presence == Presence::here;
  if (shown.state == SeatState::benched && is_here)
    shown.waits_for = player->sits_out || phase == Phase::over ? WaitsFor::next_round : WaitsFor::room;
  shown.person = person->number;
  shown.idle = shown.away && is_here && phase == Phase::playing;
  shown.away = shown.idle || !is_here;
  shown.ack = player->ack;
  shown.serial += player->earlier_spawns;
  shown.bot = person->bot.has_value();
  shown.strength = person->bot;
  shown.ready = player->ready;
  shown.muted = person->muted;
  shown.pauses_left = person->pauses_left;
}

void show_holders(View& view, const Seating& seating, SeatSet in_round) {
  const bool in_lobby = view.phase == Phase::lobby;
  // A seat that has changed hands since the round shows nothing of it.
  if (!in_lobby) view.forget((view.in_round() & seating.taken()) - in_round);
  // Both are in seat order, so one pass merges them.
  auto shown = view.seats.begin();
  for (const Seat seat : seating.taken()) {
    const Player* player = seating[seat].player;
    while (shown != view.seats.end() && shown->seat < seat) ++shown;
    if (shown == view.seats.end() || shown->seat != seat) shown = view.seats.emplace(shown);
    if (!in_round.contains(seat)) {
      shown->seat = seat;
      shown->name = player->name;
      shown->state = in_lobby ? SeatState::waiting : SeatState::benched;
      shown->can_hold = view.rules.hold;
      shown->handicap = player->handicap;
    }
    show_holder(*shown, seating[seat], view.phase);
  }
}

}  // namespace interlace
