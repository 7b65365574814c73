#pragma once

#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

// What a match says of its connection.

namespace interlace {

/// Until the first state has come. True if the person gives up.
bool show_connecting(Ui& ui, const Address& address);
/// A banner while the connection is broken or stalls.
void draw_connection_notice(Ui& ui, const Match& match);
/// Why the match has ended, and a way to try again. `destination` is nothing for a room of the window's own.
ScreenPtr trouble_screen(App& app, const Match& match, const Trouble& trouble,
                         const std::optional<Destination>& destination);

}  // namespace interlace
