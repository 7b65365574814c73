#pragma once

#include "client/draw/board_scene.hpp"
#include "client/draw/broadcast/broadcast.hpp"
#include "client/screens/match/chat.hpp"
#include "client/screens/match/invitation.hpp"

namespace interlace {

/// A round, for those who play at this window or for a whole room. Returns where the board is.
Rect show_round(Ui& ui, const Match& match, Look look, BoardScene& scene, Broadcast& broadcast,
                ChatField& chat, const Invitation& invitation);
/// Returns where the board is.
Rect show_projector_round(Ui& ui, const Match& match, Look look, BoardScene& scene, Broadcast& broadcast,
                          ChatField& chat, const Invitation& invitation);
/// The keys for the menu and the chat, or for starting over.
std::string round_keys_hint(const Ui& ui, const Match& match);
/// The seconds left, and how the round is won or what a stage teaches. `large` is for the projector.
void draw_countdown(Ui& ui, const Rect& board, int seconds, const std::string& goal, bool large);

}  // namespace interlace
