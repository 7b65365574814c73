#include "client/draw/board/name_tags.hpp"

#include <cmath>
#include <tuple>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "common/game/field.hpp"

namespace interlace {
namespace {

constexpr float smallest_tag_text = 9;
constexpr float tag_gap = 4;
constexpr Duration berth_time = 600ms;

/// Where a tag may stand, the best first: beside the piece, and so many of its own heights above or below.
constexpr std::array<Cell, 12> tag_sides{
    {{-1, 0}, {1, 0}, {-2, 0}, {2, 0}, {0, 1}, {0, -1}, {-3, 0}, {3, 0}, {-4, 0}, {4, 0}, {-5, 0}, {5, 0}}};

/// A name on a pill, which is bright for one's own piece and for whoever is pushing.
struct Tag {
  Seat seat = 0;
  std::string name;
  std::optional<Sprite> icon;
  bool pushes = false;
  bool strong = false;
  bool crowned = false;
  std::optional<Team> team;
  TextStyle style;
  Color color;
  Color ground;
};

TextStyle tag_style(const Tag& tag, float cell, const Look& look) {
  if (look.classic && !look.projected) {
    return {std::clamp(cell * 0.6F, tag.strong ? text_size::caption : smallest_tag_text, text_size::body),
            tag.strong ? palette::night : palette::text, Align::left, tag.strong};
  }
  const float size =
      look.projected ? std::clamp(cell * 0.6F, 14.F, 20.F) : std::clamp(cell * 0.45F, 11.F, 15.F);
  return {std::round(size), tag.strong ? palette::night : mixed(tag.color, palette::white, 0.45F),
          Align::left, true};
}

Vec size_of(Canvas& canvas, const Tag& tag, float cell, const Look& look) {
  const float size = tag.style.size;
  const float longest = std::max((tag.strong || look.projected ? 7.F : 5.F) * size, 4.2F * cell);
  const float text = std::min(canvas.width_of(tag.name, tag.style), longest);
  const int signs = (tag.icon ? 1 : 0) + (tag.team ? 1 : 0) + (tag.crowned ? 1 : 0);
  return {text + size * (0.9F + 1.2F * real(signs)), size * 1.35F};
}

void draw_tag(Canvas& canvas, Rect area, const Tag& tag) {
  const float size = tag.style.size;
  canvas.rounded(area, area.h / 2, tag.ground);
  if (tag.crowned) canvas.frame(area, area.h / 2, 2, palette::gold);
  area = area.inset(size * 0.45F, 0);
  const auto cut_disc = [&] {
    return area.cut_left(1.2F * size).moved({-0.3F * size, 0}).centred(1.2F * size, 1.2F * size);
  };
  if (tag.crowned) {
    const Rect disc = cut_disc();
    canvas.rounded(disc, disc.w, palette::night);
    canvas.sprite(Sprite::crown, disc.inset(disc.w * 0.12F), palette::gold);
  }
  if (tag.team) draw_team_disc(canvas, cut_disc(), *tag.team);
  if (tag.icon) canvas.sprite(*tag.icon, area.cut_left(size, size * 0.2F), tag.style.color);
  canvas.text(tag.name, area, tag.style);
}

/// From a tag that stands some way off, to its piece.
void draw_tether(Canvas& canvas, const Rect& tag, const Rect& piece, Color color) {
  const float top = std::min(tag.bottom(), piece.bottom());
  const float length = std::max(tag.y, piece.y) - top;
  if (length > tag.h / 2) canvas.fill({piece.centre().x - 0.5F, top, 1, length}, faded(color, 0.7F));
}

Rect tag_beside(const Rect& piece, Vec size, Cell side, const Rect& board) {
  Rect tag = piece.centred(size.x, size.y);
  tag.x += real(side.col) * ((piece.w + size.x) / 2 + tag_gap);
  tag.x = std::max(board.x, std::min(tag.x, board.right() - tag.w));
  if (side.row != 0) {
    const float off = (piece.h + size.y) / 2 + tag_gap + real(std::abs(side.row) - 1) * (size.y + 2);
    tag.y += side.row < 0 ? -off : off;
  }
  return tag;
}

bool hides_settled(const Rect& tag, const Viewport& port, const Board& board) {
  const auto col_at = [&](float x) {
    return static_cast<int>(port.first_col + (x - port.area.x) / port.cell);
  };
  const auto row_at = [&](float y) { return static_cast<int>((y - port.area.y) / port.cell); };
  const int last_col = std::min(board.width() - 1, col_at(tag.right()));
  for (int row = std::min(board.height() - 1, row_at(tag.bottom())); row >= std::max(0, row_at(tag.y));
       --row) {
    for (int col = std::max(0, col_at(tag.x)); col <= last_col; ++col) {
      if (board.at({row, col}) != Tile::empty) return true;
    }
  }
  return false;
}

Rect drawn_place(PieceId id, const Piece& piece, const Viewport& port, const View& view, const Look& look,
                 const Motion& motion, Time now) {
  return port.shifted(look.reduced_motion ? Vec{} : motion.offset(id, now)).rect_of(piece, view.rules.pieces);
}

Tag tag_of(const SeatView& seat, const View& view, const Look& look, const EventEffects& effects, Time now) {
  Tag tag{seat.seat, name_label(look.tr, seat.name)};
  const auto contact = effects.contact({seat.seat, *seat.piece, seat.serial}, now);
  // A dockhand's face says as much.
  if (look.classic && contact && contact->by == seat.seat)
    tag.icon = contact->refused ? Sprite::cross : arrow_of(contact->action);
  tag.pushes = contact && contact->by == seat.seat;
  tag.strong = tag.pushes || look.local.contains(seat.seat);
  tag.color = look.classic ? seat_color(seat.seat) : player_color(seat.seat, view);
  if (tag.strong) {
    // Lightened, so that dark letters stand out on every seat's colour.
    tag.ground = mixed(tag.color, palette::white, look.classic ? 0 : 0.2F);
  } else {
    tag.ground = look.classic ? faded(palette::control, 0.85F) : faded(palette::night, 0.78F);
  }
  if (!view.teams.empty()) tag.team = seat.team;
  return tag;
}

}  // namespace

void NameTags::draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                    const Surroundings& around, Time now) {
  shown_.clear();
  if (is_colored_by_shape(view, look)) return;
  const SeatSet named = find_obstacles(port, view, look, around, now) - look.loose - look.unnamed;
  const auto leader = look.classic || look.puzzle ? std::nullopt : view.leader;
  std::vector<Tag> tags;
  tags.reserve(named.size());
  for (const Seat seat : named) {
    tags.push_back(tag_of(*view.find(seat), view, look, *around.effects, now));
    tags.back().crowned = seat == leader;
    tags.back().style = tag_style(tags.back(), port.cell, look);
  }
  // The first to be placed get the best places.
  std::ranges::sort(tags, {}, [&](const Tag& it) {
    return std::tuple{!look.local.contains(it.seat), !it.pushes && !it.crowned, it.seat};
  });
  for (const Tag& tag : tags) {
    const Rect piece =
        drawn_place(tag.seat, *view.find(tag.seat)->piece, port, view, look, *around.motion, now);
    if (look.local.contains(tag.seat)) berths_[tag.seat] = {};
    const auto area =
        place(berths_[tag.seat], size_of(canvas, tag, port.cell, look), piece, port, view.board, now);
    if (!area) continue;
    if (look.projected || !look.classic) draw_tether(canvas, *area, piece, tag.color);
    draw_tag(canvas, *area, tag);
    shown_.push_back(*area);
  }
}

SeatSet NameTags::find_obstacles(const Viewport& port, const View& view, const Look& look,
                                 const Surroundings& around, Time now) {
  obstacles_.assign(around.callouts.begin(), around.callouts.end());
  SeatSet in_view;
  for (const FallingPiece& falling : falling_pieces(view)) {
    const auto owner = owner_of_piece(falling.id);
    // A crate's signs stand beside it and below.
    const Rect piece = drawn_place(falling.id, falling.piece, port, view, look, *around.motion, now)
                           .inset(owner ? 0 : -port.cell);
    if (piece.overlaps(port.area)) obstacles_.push_back(piece);
    if (!owner || !port.area.contains(piece.centre())) continue;
    in_view.insert(*owner);
    if (!look.local.contains(*owner)) continue;
    const Piece ghost = Field{view.board, view.rules.pieces}.landing(falling.piece);
    obstacles_.push_back(port.rect_of(ghost, view.rules.pieces));
  }
  return in_view;
}

std::optional<Rect> NameTags::place(Berth& berth, Vec size, const Rect& piece, const Viewport& port,
                                    const Board& board, Time now) const {
  const auto clear_place = [&](std::size_t side) -> std::optional<Rect> {
    const Rect tag = tag_beside(piece, size, tag_sides[side], port.area);
    const auto is_under = [&](const Rect& other) { return other.overlaps(tag); };
    if (tag.y < port.area.y - tag.h / 2 || tag.bottom() > port.area.bottom() ||
        std::ranges::any_of(obstacles_, is_under) || std::ranges::any_of(shown_, is_under) ||
        hides_settled(tag, port, board))
      return std::nullopt;
    return tag;
  };
  if (now < berth.until) {
    if (!berth.side) return std::nullopt;
    if (const auto tag = clear_place(*berth.side)) return tag;
  }
  for (std::size_t side = 0; side < tag_sides.size(); ++side) {
    const auto tag = clear_place(side);
    if (!tag) continue;
    berth = {side, now + berth_time};
    return tag;
  }
  berth = {std::nullopt, now + berth_time};
  return std::nullopt;
}

}  // namespace interlace
