#include "server/room/round/places.hpp"

#include "common/game/mode.hpp"

namespace interlace {

Setup Places::next_setup() const {
  Setup setup{.rules = rules()};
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

void Places::set_team(Seat seat, std::optional<Team> team) {
  team ? hold_sides() : deal_.forget(seat);
  (*seating_)[seat].player->team = team;
}

void Places::hold_sides() {
  deal_.hold(has_teams(rules()) ? next_setup().teams : std::map<Seat, Team>{});
}

}  // namespace interlace
