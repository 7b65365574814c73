#include "client/draw/board/piece_layer.hpp"

#include <algorithm>
#include <vector>

#include "client/draw/board/tiles.hpp"
#include "client/draw/effects/push_feel.hpp"

namespace interlace {
namespace {

constexpr float arrival_seconds = 0.5F;

/// A falling piece as this frame has it.
struct PlacedPiece {
  FallingPiece falling;
  Viewport port;
  std::optional<Contact> contact;
  bool local = false;
  float arrival = 1;  // a local one's pulse, from 0 to 1
};

/// The whole chain is ringed in the pusher's colour, or in red if it could not move.
Color ring_color(const Contact& contact, const View& view, const Look& look) {
  if (contact.refused) return faded(palette::bad, contact.strength);
  if (!owner_of_piece(contact.by)) return faded(palette::flame, contact.strength);
  return faded(look.classic ? seat_color(contact.by) : player_color(contact.by, view), contact.strength);
}

float ring_width(const Viewport& port) {
  return std::clamp(port.cell / 10, 1.F, 3.F);
}

void draw_square_ring(Canvas& canvas, const PlacedPiece& it, const View& view, const Look& look) {
  const float line = ring_width(it.port);
  draw_outline(canvas, it.port, it.falling.piece, view.rules.pieces, 1.5F * line,
               ring_color(*it.contact, view, look), -line / 2);
}

void draw_classic_highlights(Canvas& canvas, const PlacedPiece& it, const View& view, const Look& look) {
  const auto& [id, piece, serial] = it.falling;
  const ShapeSet& shapes = view.rules.pieces;
  const float line = ring_width(it.port);
  if (it.local) draw_outline(canvas, it.port, piece, shapes, line, palette::white, -line / 2);
  if (it.arrival < 1) {
    draw_outline(canvas, it.port, piece, shapes, 1.5F * line, faded(palette::white, 1 - it.arrival),
                 look.reduced_motion ? line : it.arrival * it.port.cell * 0.45F);
  }
  if (!it.contact) return;
  draw_square_ring(canvas, it, view, look);
  if (!owner_of_piece(id) || it.contact->by == id || it.contact->refused) return;
  for (const Cell at : cells_of(piece, shapes)) {
    // The arrow stands in for the seat's mark.
    const Rect cell = it.port.rect_of(at);
    canvas.fill(cell.inset(cell.w * 0.22F), faded(falling_color(id, look), it.contact->strength));
    canvas.sprite(arrow_of(it.contact->action), cell.inset(cell.w * 0.16F),
                  faded(palette::night, it.contact->strength));
  }
}

Pose pose_of(const PlacedPiece& it, const PieceLayer& layer) {
  const Seat seat = it.falling.id;
  const SeatView& player = *layer.view->find(seat);
  Pose pose{.facing = layer.motion->facing(seat)};
  if (player.alarm) pose.expression = Expression::pushed;
  if (player.away || layer.look->loose.contains(seat)) pose.expression = Expression::asleep;
  for (const Crate& safe : layer.view->crates) {
    if (safe.needs > 1 && safe.behind.contains(seat)) pose.expression = Expression::pushing;
  }
  if (it.contact) pose = pose_in_push(pose, *it.contact, seat);
  if (layer.look->reduced_motion) pose.squash = {};
  return pose;
}

void draw_hand(Canvas& canvas, const PlacedPiece& it, const PieceLayer& layer) {
  const Piece& piece = it.falling.piece;
  const Viewport port = it.port.shifted({real(piece.col), real(piece.row)});
  Dockhand hand = dockhand_of(it.falling.id, piece, *layer.view, *layer.look);
  hand.pose = pose_of(it, layer);
  const float line = std::max(1 / canvas.scale(), 0.09F * port.cell);
  if (it.arrival < 1) {
    draw_rim(canvas, port, hand, faded(palette::white, 1 - it.arrival),
             2 * line + (layer.look->reduced_motion ? 0 : 0.2F * it.arrival * port.cell));
  }
  if (it.contact)
    draw_rim(canvas, port, hand, ring_color(*it.contact, *layer.view, *layer.look),
             it.local ? 2 * line : line);
  if (it.local) draw_rim(canvas, port, hand, palette::white, line);
  draw_dockhand(canvas, port, hand);
}

}  // namespace

Viewport PieceLayer::port_of(PieceId id, const Viewport& port) const {
  if (look->reduced_motion) return port;
  return port.shifted(motion->offset(id, now) + effects->shake(id, now) +
                      (look->classic ? Vec{} : effects->recoil(id, now)));
}

bool PieceLayer::draw(Canvas& canvas, const Viewport& port) const {
  const bool playing = view->phase == Phase::playing;
  std::vector<PlacedPiece> pieces;
  for (const FallingPiece& falling : falling_pieces(*view)) {
    const int col = falling.piece.col;
    if (!port.rect_of(Columns{col - box_size, col + 2 * box_size}).overlaps(port.area)) continue;
    const bool local = playing && PieceSet{look->local, {}}.contains(falling.id);
    pieces.push_back({falling, port_of(falling.id, port),
                      playing ? effects->contact(falling, now) : std::nullopt, local,
                      local ? motion->age(falling.id, now) / arrival_seconds : 1});
  }
  // One's own lie on top, so that their white rim is whole.
  std::ranges::stable_sort(pieces, {}, &PlacedPiece::local);
  for (const PlacedPiece& it : pieces) {
    if (!owner_of_piece(it.falling.id)) {
      if (it.contact && !look->classic) draw_square_ring(canvas, it, *view, *look);
    } else if (look->classic) {
      draw_piece(canvas, it.port, it.falling.id, it.falling.piece, *view, *look);
    } else {
      draw_hand(canvas, it, *this);
    }
  }
  for (const PlacedPiece& it : pieces) {
    if (look->classic) {
      draw_classic_highlights(canvas, it, *view, *look);
    } else if (it.contact && !look->reduced_motion) {
      draw_push_signs(canvas, it.port, it.falling, view->rules.pieces, *it.contact);
    }
  }
  return std::ranges::any_of(pieces, [](const PlacedPiece& it) { return it.arrival < 1; });
}

}  // namespace interlace
