#pragma once

#include "client/draw/board/dockhand.hpp"
#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// Pieces as they look everywhere: on the board, in previews and in pictures.

namespace interlace {

/// In a game of teams it is the team's.
Color player_color(Seat seat, const View& view);
Color falling_color(Seat seat, const Look& look);
/// Whether colours tell shapes apart, since there are no players to tell apart.
bool is_colored_by_shape(const View& view, const Look& look);
Color piece_color(Seat seat, ShapeId shape, const View& view, const Look& look);
/// At rest. Its cells are those of the piece's box.
Dockhand dockhand_of(Seat seat, const Piece& piece, const View& view, const Look& look);

/// One cell of a falling piece, with the seat's mark where there is room for it.
void draw_tile(Canvas& canvas, const Rect& cell, Seat seat, const Look& look, float opacity = 1);
/// All the cells of a seat's piece.
void draw_piece(Canvas& canvas, const Viewport& port, Seat seat, const Piece& piece, const View& view,
                const Look& look, float opacity = 1);
/// A tile that stands for the seat in a list.
void draw_badge(Canvas& canvas, const Rect& area, Seat seat, float opacity = 1);
/// The team's mark on a dark disc.
void draw_team_disc(Canvas& canvas, const Rect& area, Team team);
/// All of a stage's stars side by side, of which so many are lit.
void draw_stars(Canvas& canvas, const Rect& area, int earned);
/// An upright line of dashes, `period` apart.
void draw_dashes(Canvas& canvas, Rect line, float period, Color color);
/// A line around the piece's silhouette, `gap` outside it.
void draw_outline(Canvas& canvas, const Viewport& port, const Piece& piece, const ShapeSet& shapes,
                  float thickness, Color color, float gap = 0);
/// A shape in the middle of the area.
void draw_preview(Canvas& canvas, const Rect& area, ShapeId shape, const View& view, Seat seat,
                  const Look& look, float opacity = 1);

}  // namespace interlace
