#pragma once

#include <set>
#include <string>
#include <vector>

#include "client/draw/board/viewport.hpp"
#include "client/settings/controls.hpp"
#include "client/ui/ui.hpp"
#include "common/game/view.hpp"

// What stands around a board, in a round, a replay or a puzzle.

namespace interlace {

/// The black ground of the classic theme, if that is the look.
void draw_backdrop(Canvas& canvas, const Look& look);
/// Returns its inside.
Rect draw_hud_panel(Canvas& canvas, const Rect& area, const Look& look);
/// Of the round that is being played.
std::string cup_round_label(const Translator& tr, const Cup& cup);
/// The measure of progress, its asides and the clock. They grow with an area that is higher than
/// `status_height`. Figures that are one's own are shown if `local` is one seat.
void draw_status(Ui& ui, const Rect& area, const View& view, int tick, SeatSet local = {});
/// The same on a band across the top of the window, after the name of the stage or the game.
void draw_top_bar(Ui& ui, const View& view, int tick, const Look& look);

inline constexpr float hud_padding = 10;
inline constexpr float status_height = 44;
inline constexpr float keys_height = 88;
inline constexpr float seat_card_height = 116;
inline constexpr float roomy_seat_card_height = seat_card_height + 50 + keys_height;

/// Name, score, held shape and previews at the top of the area. Returns the rest of it.
Rect draw_seat_card(Ui& ui, const Rect& area, const SeatView& seat, const View& view, const Look& look,
                    bool roomy);
/// A layout's keys, each under its action. Where two do not fit, it is the one that a laptop has. Those that
/// the rules turn off are left out.
void draw_keys(Ui& ui, const Rect& area, Layout layout, const Rules& rules,
               const std::set<std::string>& lit = {}, int lines = 2);

/// The seats of the round, the highest score first.
std::vector<const SeatView*> ranking(const View& view);
/// A seat's mark, team, name and handicap, and whether it is a bot.
void draw_name(Ui& ui, Rect area, const SeatView& seat, TextStyle style);
/// As many of the ranking as fit. The local seats are always among them.
void draw_leaderboard(Ui& ui, const Rect& area, const View& view, const Look& look);
/// A short message over the board.
void draw_banner(Canvas& canvas, const Rect& over, const std::string& text, Color color = palette::accent);

}  // namespace interlace
