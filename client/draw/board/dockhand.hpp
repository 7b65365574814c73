#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "client/draw/board/viewport.hpp"
#include "client/draw/canvas/canvas.hpp"

// A piece as a character: one outlined body, with a face and its seat's mark.

namespace interlace {

/// Each has its face_NAME.svg.
enum class Expression : std::uint8_t { calm, pushing, pushed, stuck, asleep, glad };

struct Pose {
  Expression expression = Expression::calm;
  Action facing = Action::right;  // or left
  Vec squash;                     // in cells: how far its back has caught up with its front
};

struct Dockhand {
  std::span<const Cell> cells;  // sorted
  Color color;
  std::optional<Sprite> mark;
  Pose pose;
};

/// Where on a body they are.
struct Anatomy {
  Cell face;
  bool straddles = false;    // the face is half on the cell to the left
  std::optional<Cell> mark;  // none if the face takes all the room
};

/// The face is in the middle of the longest row, and the mark as far from it as can be.
Anatomy anatomy_of(std::span<const Cell> cells);

/// Its cells are counted from the viewport's origin.
void draw_dockhand(Canvas& canvas, const Viewport& port, const Dockhand& hand);
/// A line round it, `reach` outside its own.
void draw_rim(Canvas& canvas, const Viewport& port, const Dockhand& hand, Color color, float reach);
void draw_face(Canvas& canvas, Vec centre, float cell, const Pose& pose, float opacity = 1);
/// The seat's dockhand away from any board, as large as fits, standing on the bottom of the area. It is three
/// cells by two at most.
void draw_portrait(Canvas& canvas, const Rect& area, Seat seat, Expression expression = Expression::calm,
                   std::optional<Team> team = {});

}  // namespace interlace
