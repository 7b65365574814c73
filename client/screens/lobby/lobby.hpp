#pragma once

#include <string>

#include "client/screens/match/match_context.hpp"

// The parts of the lobby.

namespace interlace {

inline constexpr float game_cards_height = 204;

void show_game_cards(Ui& ui, Rect area, MatchContext& context);
/// Its name, picture and sentence, for the projector.
void draw_chosen_game(Ui& ui, Rect area, const MatchContext& context);
/// Every setting, with what it does.
ScreenPtr rules_screen(App& app, MatchContext& context);

/// Cuts what it needs off the right of the line.
void show_cup_choice(Ui& ui, Rect& line, MatchContext& context);
/// Which round comes next.
std::string cup_progress_label(const Translator& tr, const Cup& cup);
/// Nothing before a cup's first round.
std::optional<int> cup_points_of(const View& view, Seat seat);

/// How many are here, and how many of them are ready.
std::string readiness_label(const Translator& tr, const View& view);
void show_everyone(Ui& ui, const Rect& area, MatchContext& context);
void show_player_cards(Ui& ui, Rect area, int columns, MatchContext& context);
/// Under the name that was last used with these controls.
void add_local_player(MatchContext& context, Layout layout);

/// Start for the host, and the ready buttons for a guest, at the right of the area.
void show_start_button(Ui& ui, Rect area, float width, Match& match);
void show_projector_lobby(Ui& ui, MatchContext& context);

}  // namespace interlace
