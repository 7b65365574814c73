#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/screens/demo/demo_player.hpp"
#include "client/screens/match/invitation.hpp"
#include "client/screens/match/name_fields.hpp"
#include "client/screens/match/room_parts.hpp"

// The parts of the lobby.

namespace interlace {

/// One for each game's card.
using CardDemos = std::map<Preset, DemoPlayer>;

void show_game_cards(Ui& ui, const Rect& area, App& app, Match& match, CardDemos& demos);
std::string stage_label(const Translator& tr, const SharedStage& stage);
/// What the chosen game asks of its players.
std::string chosen_game_sentence(const Translator& tr, const Match& match);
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

void show_player_cards(Ui& ui, Rect area, int columns, const App& app, Match& match, NameFields& names);
/// What to press to sit down.
std::string joining_hint(const Ui& ui, const Match& match);
void draw_yard_keys(Ui& ui, const Rect& area, const Match& match);
/// Under the name that was last used with these controls.
void add_local_player(const App& app, Match& match, Layout layout);

/// A guest may start too, but is offered only the ready mark.
inline bool offers_start(const Match& match) {
  return match.is_host() && match.may(Right::start) && !match.view().seats.empty();
}

inline bool has_main_button(const Match& match) {
  return offers_start(match) || match.may(Right::ready);
}

/// Cuts what it needs off the top of the column.
void show_stranger_notice(Ui& ui, Rect& column, App& app, Match& match);

/// Whether names or stages wait for the host's word.
bool has_requests(const Match& match);
void show_requests_button(Ui& ui, const Rect& area, App& app, Match& match);

/// All of the projector's lobby but its buttons. Returns the place for those.
Rect draw_projector_lobby(Ui& ui, const App& app, const Match& match, const Invitation& invitation,
                          BoardScene& yard, DemoPlayer& demo);

}  // namespace interlace
