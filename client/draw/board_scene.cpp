#include "client/draw/board_scene.hpp"

#include "client/draw/board_layers.hpp"
#include "client/draw/tiles.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

constexpr float pulse_seconds = 0.5F;
constexpr float smallest_tag_text = 9;

/// A name on a pill. One with an arrow is the name of whoever is pushing.
struct Tag {
  Seat seat = 0;
  std::string name;
  std::optional<Sprite> icon;
  bool strong = false;
};

TextStyle style_of(const Tag& tag, float cell) {
  return {std::clamp(cell * 0.6F, tag.strong ? text_size::caption : smallest_tag_text, text_size::body),
          tag.strong ? palette::night : palette::text, Align::left, tag.strong};
}

Rect size_of(Canvas& canvas, const Tag& tag, float cell) {
  const TextStyle style = style_of(tag, cell);
  const float longest = tag.strong ? 9 * style.size : std::max(6 * style.size, 4.2F * cell);
  const float text = std::min(canvas.width_of(tag.name, style), longest);
  return {0, 0, text + style.size * (tag.icon ? 2.1F : 0.9F), style.size * 1.45F};
}

void draw_tag(Canvas& canvas, Rect area, const Tag& tag, float cell) {
  const TextStyle style = style_of(tag, cell);
  canvas.rounded(area, area.h / 2, tag.strong ? seat_color(tag.seat) : faded(palette::control, 0.85F));
  area = area.inset(style.size * 0.45F, 0);
  if (tag.icon) canvas.sprite(*tag.icon, area.cut_left(style.size, style.size * 0.2F), style.color);
  canvas.text(tag.name, area, style);
}

/// Above the piece, or else below it, wherever nothing is taken.
std::optional<Rect> place_for(Rect tag, const Rect& piece, const Rect& board,
                              const std::vector<Rect>& taken) {
  tag.x = std::max(board.x, std::min(piece.centre().x - tag.w / 2, board.right() - tag.w));
  for (const float y :
       {piece.y - tag.h - 4, piece.bottom() + 4, piece.y - 2 * tag.h - 6, piece.bottom() + tag.h + 6}) {
    tag.y = y;
    const bool is_clear = std::ranges::none_of(taken, [&](const Rect& other) { return other.overlaps(tag); });
    if (is_clear && tag.y >= board.y - tag.h / 2 && tag.bottom() <= board.bottom()) return tag;
  }
  return std::nullopt;
}

}  // namespace

void BoardScene::observe(const View& view, std::span<const Event> events, SeatSet steered, Time now) {
  motion_.observe(view, events, steered, now);
  effects_.observe(view, events, now);
}

Framing BoardScene::draw(Canvas& canvas, const Rect& area, const View& view, const Look& look, Time now) {
  Framing framing = camera_.frame(view, look, area, canvas.scale(), now);
  pulsing_ = false;
  for (const Viewport& port : framing.viewports) {
    draw_ground(canvas, port, view, look);
    canvas.clipped(port.area, [&] {
      draw_settled(canvas, port, view, look);
      draw_ghosts(canvas, port, view, look);
    });
    canvas.clipped(port.area.inset(-3), [&] {
      draw_pieces(canvas, port, view, look, now);
      effects_.draw(canvas, port, view, look, now);
    });
    canvas.clipped(port.area.inset(-port.cell / 2),
                   [&] { effects_.draw_obstacles(canvas, port, view, now); });
    if (view.phase == Phase::playing) draw_tags(canvas, port, view, look, now);
  }
  if (framing.minimap) draw_minimap(canvas, *framing.minimap, framing.viewports.front(), view, look);
  return framing;
}

bool BoardScene::animating(Time now) const {
  return pulsing_ || motion_.moving(now) || effects_.showing(now) || camera_.moving();
}

Vec BoardScene::offset_of(Seat seat, const Look& look, Time now) const {
  return look.reduced_motion ? Vec{} : motion_.offset(seat, now);
}

void BoardScene::draw_pieces(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                             Time now) {
  for (const SeatView& seat : view.seats) {
    if (!seat.piece) continue;
    const Viewport moved_port = port.shifted(offset_of(seat.seat, look, now));
    for (const Cell at : cells_of(*seat.piece, view.rules.pieces)) {
      const Rect cell = moved_port.rect_of(at);
      if (cell.overlaps(port.area)) draw_tile(canvas, cell, seat.seat, look);
    }
  }
  if (view.phase != Phase::playing) return;
  for (const SeatView& seat : view.seats)
    draw_highlights(canvas, port.shifted(offset_of(seat.seat, look, now)), seat, view, look, now);
}

void BoardScene::draw_highlights(Canvas& canvas, const Viewport& port, const SeatView& seat, const View& view,
                                 const Look& look, Time now) {
  if (!seat.piece) return;
  const ShapeSet& shapes = view.rules.pieces;
  const float line = std::clamp(port.cell / 10, 1.F, 3.F);
  if (look.local.contains(seat.seat)) {
    draw_outline(canvas, port, *seat.piece, shapes, line, palette::white, -line / 2);
    const float pulse = motion_.age(seat.seat, now) / pulse_seconds;
    if (pulse < 1) {
      pulsing_ = true;
      const float spread = look.reduced_motion ? line : pulse * port.cell * 0.45F;
      draw_outline(canvas, port, *seat.piece, shapes, 1.5F * line, faded(palette::white, 1 - pulse), spread);
    }
  }
  const auto contact = effects_.contact(seat, now);
  if (!contact) return;
  // The whole chain is ringed in the pusher's colour, or in red if it could not move.
  const Color ring = contact->refused ? palette::bad : seat_color(contact->by);
  draw_outline(canvas, port, *seat.piece, shapes, 1.5F * line, faded(ring, contact->strength), -line / 2);
  if (contact->by == seat.seat || contact->refused) return;
  for (const Cell at : cells_of(*seat.piece, shapes)) {
    const Rect cell = port.rect_of(at);
    // The arrow stands in for the seat's mark, on the piece's own colour.
    const Color face = mixed(falling_color(seat.seat, look), palette::black, look.classic ? 0 : 0.11F);
    canvas.fill(cell.inset(port.cell * 0.22F), faded(face, contact->strength));
    canvas.sprite(arrow_of(contact->action), cell.inset(port.cell * 0.16F),
                  faded(palette::night, contact->strength));
  }
}

void BoardScene::draw_tags(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                           Time now) const {
  std::vector<Rect> tags;
  std::vector<Rect> tags_and_pieces;
  for (const SeatView& seat : view.seats) {
    if (seat.piece) tags_and_pieces.push_back(port.rect_of(*seat.piece, view.rules.pieces));
  }
  const auto add = [&](const SeatView& seat, const Tag& tag) {
    if (!seat.piece) return;
    const Rect piece = port.rect_of(*seat.piece, view.rules.pieces);
    if (!port.area.contains(piece.centre())) return;
    const Rect size = size_of(canvas, tag, port.cell);
    auto place = place_for(size, piece, port.area, tags_and_pieces);
    if (!place) place = place_for(size, piece, port.area, tags);
    if (!place) return;
    draw_tag(canvas, place->moved(offset_of(seat.seat, look, now) * port.cell), tag, port.cell);
    tags.push_back(*place);
    tags_and_pieces.push_back(*place);
  };
  // The first to be placed get the best places.
  SeatSet done = look.loose;
  for (const SeatView& seat : view.seats) {
    const auto contact = effects_.contact(seat, now);
    const bool pushing = contact && contact->by == seat.seat;
    if (!pushing && !look.local.contains(seat.seat)) continue;
    Tag tag{seat.seat, name_label(look.tr, seat.name), std::nullopt, true};
    if (pushing) tag.icon = contact->refused ? Sprite::cross : arrow_of(contact->action);
    add(seat, tag);
    done.insert(seat.seat);
  }
  for (const SeatView& seat : view.seats) {
    if (!done.contains(seat.seat)) add(seat, {seat.seat, name_label(look.tr, seat.name)});
  }
}

}  // namespace interlace
