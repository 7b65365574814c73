#pragma once

#include "client/screens/match/invitation.hpp"
#include "client/screens/match/name_fields.hpp"
#include "client/screens/match/room_parts.hpp"

// The parts of the lobby.

namespace interlace {

inline constexpr float game_cards_height = 204;

void show_game_cards(Ui& ui, Rect area, App& app, Match& match);
/// Its name, picture and sentence, for the projector.
void draw_chosen_game(Ui& ui, Rect area, const App& app, const Match& match);
/// Every setting, with what it does.
ScreenPtr rules_screen(App& app, Match& match);

/// Cuts what it needs off the right of the line.
void show_cup_choice(Ui& ui, Rect& line, App& app, Match& match);
/// Which round comes next.
std::string cup_progress_label(const Translator& tr, const Cup& cup);
/// Nothing before a cup's first round.
std::optional<int> cup_points_of(const View& view, Seat seat);

/// How many are here, and how many of them are ready.
std::string readiness_label(const Translator& tr, const View& view);
void show_everyone(Ui& ui, const Rect& area, App& app, Match& match);

/// True if someone has stood up.
bool show_player_cards(Ui& ui, Rect area, int columns, const App& app, Match& match, NameFields& names);
/// Under the name that was last used with these controls.
void add_local_player(const App& app, Match& match, Layout layout);

/// All of the projector's lobby but its buttons. Returns the place for those.
Rect draw_projector_lobby(Ui& ui, const App& app, const Match& match, const Invitation& invitation);

}  // namespace interlace
