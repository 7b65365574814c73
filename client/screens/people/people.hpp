#pragma once

#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

// The host's powers over the people in the room.

namespace interlace {

/// Whether there is a button to show.
bool has_host_button(const Match& match);
/// "Manage players" for the host, and the way back to that for one who has handed the role on.
void show_host_button(Ui& ui, const Rect& area, App& app, Match& match);
ScreenPtr players_screen(App& app, Match& match);

/// The lock, the chat and the rule on addresses, then the bans and the points that nobody is there for.
void show_house_rules(Ui& ui, Rect area, App& app, Match& match);
/// Asks who is to get this line of the cup.
ScreenPtr hand_over_screen(App& app, Match& match, CupStanding line);

/// Empty unless someone has been refused, and would be again.
std::string stranger_notice(const Translator& tr, const Match& match);
void ask_to_admit_strangers(App& app, Match& match);

/// A question whose answer is one command. That names its person, so it is right however long the question
/// stood.
void ask_to_send(App& app, Match& match, ClientMessage command, std::string headline, std::string text,
                 std::string yes);

}  // namespace interlace
