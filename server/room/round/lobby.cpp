#include "server/room/round/lobby.hpp"

#include <utility>

#include "proto/files/stage_file.hpp"

namespace interlace {

Setup Lobby::next_setup() const {
  Setup setup{.rules = rules_};
  const SeatSet present = seating_->present();
  for (const Seat seat : present.empty() ? seating_->taken() : present) {
    const Player& player = *(*seating_)[seat].player;
    setup.players[seat] = player.name;
    if (player.team) setup.teams[seat] = *player.team;
    if (player.handicap > 0) setup.handicaps[seat] = player.handicap;
  }
  deal_.apply(setup);
  return setup;
}

void Lobby::choose(Rules rules) {
  rules_ = std::move(rules);
  is_chosen_ = true;
}

void Lobby::suggest(bool first_stage) {
  if (is_chosen_ || std::exchange(suggests_stage_, first_stage) == first_stage) return;
  rules_ = first_stage ? changed({}, {.values = {.stage = built_in_stages().front()}, .named = {"stage"}})
                       : Rules{};
}

void Lobby::set_team(Seat seat, std::optional<Team> team) {
  team ? hold_sides() : deal_.forget(seat);
  (*seating_)[seat].player->team = team;
}

}  // namespace interlace
