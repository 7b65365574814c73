#pragma once

#include <functional>
#include <string>
#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

// What more than one phase of a match shows or does.

namespace interlace {

/// Leaves the room, after a question if that would end the game for others.
using LeaveRoom = std::function<void()>;

/// That of a column of the lobby.
inline constexpr float main_button_width = 397;

Look look_of(const App& app, const Match& match);
/// The settings, with the names of those who play here beside their controls.
ScreenPtr settings_screen(App& app, const Match& match);
/// Of those at this window, by their controls.
void remember_names(App& app, const Lineup& lineup);
/// What a guest has in place of Start, at the right of the area.
void show_ready_buttons(Ui& ui, Rect area, Match& match, const std::string& key,
                        const std::string& offer = {});

}  // namespace interlace
