#pragma once

#include <optional>
#include <vector>

#include "client/model/match.hpp"

// The lobby's games, as rules.

namespace interlace {

/// Cargo, with this stage or endless.
Rules cargo_rules(const SharedStage& stage);
/// The game whose card stands for these rules. Nothing if they are someone's own.
std::optional<Preset> card_of(const Rules& rules);
/// To the room, a game with changed settings is still that game.
Preset game_of(const Rules& rules);
bool server_can_play(const Match& match, const Rules& rules);
/// The games that this room can play, in the order of their cards.
std::vector<Preset> offered_games(const Match& match);
void choose_game(Match& match, Preset preset, Time now);

}  // namespace interlace
