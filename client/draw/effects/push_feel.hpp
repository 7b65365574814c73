#pragma once

#include <optional>
#include <vector>

#include "client/draw/board/dockhand.hpp"
#include "client/draw/board/falling_pieces.hpp"
#include "common/base/time.hpp"

// A push is a wave: it runs from the pusher along the chain, and a refusal runs back from what stopped it.

namespace interlace {

/// How long the wave takes to pass through one piece.
inline constexpr Duration squash_time = 200ms;

/// What has lately happened to a piece at another's hands.
struct Contact {
  PieceId by = 0;  // a seat, or a ram
  Action action = Action::left;
  bool refused = false;
  float strength = 1;          // fades to 0
  float wave = 0;              // seconds since the wave reached it, and below 0 until then
  std::optional<Cell> struck;  // its cell, within its box, that another presses on
};

struct ChainLink {
  FallingPiece falling;
  Duration delay{};  // until the wave reaches it
  std::optional<Cell> struck;
};

/// Those of the group that are still falling, from the pusher outwards.
std::vector<ChainLink> links_of(const View& view, PieceSet group, const Contact& contact);
Pose pose_in_push(Pose resting, const Contact& contact, PieceId id);
/// In cells: a refused piece bounces back, and a crate, which cannot squash, is jolted on.
Vec recoil_in_push(const Contact& contact, PieceId id);
/// A spark where the piece was struck, or lines of speed behind the pusher.
void draw_push_signs(Canvas& canvas, const Viewport& port, const FallingPiece& falling,
                     const ShapeSet& shapes, const Contact& contact);

}  // namespace interlace
