#include "client/draw/name_tags.hpp"

#include "client/draw/tiles.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

constexpr float smallest_tag_text = 9;

/// A name on a pill. One with an arrow is the name of whoever is pushing.
struct Tag {
  Seat seat = 0;
  std::string name;
  std::optional<Sprite> icon;
  bool strong = false;
  std::optional<Team> team;
};

TextStyle style_of(const Tag& tag, float cell) {
  return {std::clamp(cell * 0.6F, tag.strong ? text_size::caption : smallest_tag_text, text_size::body),
          tag.strong ? palette::night : palette::text, Align::left, tag.strong};
}

Rect size_of(Canvas& canvas, const Tag& tag, float cell) {
  const TextStyle style = style_of(tag, cell);
  const float longest = tag.strong ? 9 * style.size : std::max(6 * style.size, 4.2F * cell);
  const float text = std::min(canvas.width_of(tag.name, style), longest);
  return {0, 0, text + style.size * (0.9F + (tag.icon ? 1.2F : 0) + (tag.team ? 1.2F : 0)),
          style.size * 1.45F};
}

void draw_tag(Canvas& canvas, Rect area, const Tag& tag, float cell) {
  const TextStyle style = style_of(tag, cell);
  canvas.rounded(area, area.h / 2, tag.strong ? seat_color(tag.seat) : faded(palette::control, 0.85F));
  area = area.inset(style.size * 0.45F, 0);
  if (tag.team)
    draw_team_disc(canvas,
                   area.cut_left(1.2F * style.size)
                       .moved({-0.3F * style.size, 0})
                       .centred(1.2F * style.size, 1.2F * style.size),
                   *tag.team);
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

std::vector<Rect> places_of_pieces(const Viewport& port, const View& view) {
  std::vector<Rect> places;
  for (const FallingPiece& falling : falling_pieces(view)) {
    // A crate's arrow stands beside it.
    const float beside = owner_of_piece(falling.id) ? 0 : port.cell;
    places.push_back(port.rect_of(falling.piece, view.rules.pieces).inset(-beside, 0));
  }
  return places;
}

/// For a local player, and for one who is pushing.
std::optional<Tag> strong_tag(const SeatView& seat, const Look& look, const Effects& effects, Time now) {
  if (!seat.piece) return std::nullopt;
  const auto contact = effects.contact({seat.seat, *seat.piece, seat.serial}, now);
  const bool pushing = contact && contact->by == seat.seat;
  if (!pushing && !look.local.contains(seat.seat)) return std::nullopt;
  Tag tag{seat.seat, name_label(look.tr, seat.name), std::nullopt, true};
  if (pushing) tag.icon = contact->refused ? Sprite::cross : arrow_of(contact->action);
  return tag;
}

}  // namespace

void draw_name_tags(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                    const Effects& effects, const Motion& motion, Time now) {
  std::vector<Rect> tags;
  std::vector<Rect> tags_and_pieces = places_of_pieces(port, view);
  const auto add = [&](const SeatView& seat, Tag tag) {
    if (!seat.piece) return;
    if (!view.teams.empty()) tag.team = seat.team;
    const Rect piece = port.rect_of(*seat.piece, view.rules.pieces);
    if (!port.area.contains(piece.centre())) return;
    const Rect size = size_of(canvas, tag, port.cell);
    auto place = place_for(size, piece, port.area, tags_and_pieces);
    if (!place) place = place_for(size, piece, port.area, tags);
    if (!place) return;
    const Vec offset = look.reduced_motion ? Vec{} : motion.offset(seat.seat, now);
    draw_tag(canvas, place->moved(offset * port.cell), tag, port.cell);
    tags.push_back(*place);
    tags_and_pieces.push_back(*place);
  };
  // The first to be placed get the best places.
  SeatSet done = look.loose;
  for (const SeatView& seat : view.seats) {
    const auto tag = strong_tag(seat, look, effects, now);
    if (!tag) continue;
    add(seat, *tag);
    done.insert(seat.seat);
  }
  for (const SeatView& seat : view.seats) {
    if (!done.contains(seat.seat)) add(seat, {seat.seat, name_label(look.tr, seat.name)});
  }
}

}  // namespace interlace
