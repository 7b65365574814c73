#include "client/draw/effects/event_pictures.hpp"

#include "client/draw/board/tiles.hpp"
#include "common/game/split_mix.hpp"

namespace interlace {
namespace {

/// Without a colour, in all of them.
void draw_sparks(Canvas& canvas, const Viewport& port, int row, Columns columns, std::optional<Color> color,
                 float age) {
  const Columns shown{std::max(columns.first, static_cast<int>(port.first_col)),
                      std::min(columns.last, static_cast<int>(port.first_col + port.area.w / port.cell))};
  for (int col = shown.first; col < shown.last; ++col) {
    SplitMix random{static_cast<std::uint64_t>(row) * width_range.max + col};
    const Vec speed{real(random.below(100) - 50) / 12, -4 - real(random.below(100)) / 10};
    const Vec flown = speed * age + Vec{0, 14 * age * age};
    const float left = fading(age, 0.75F);
    const Rect spark = port.shifted(flown).rect_of(Cell{row, col}).inset(port.cell * (0.5F - 0.22F * left));
    canvas.fill(spark, faded(color.value_or(mixed(seat_color(random.below(max_seats)), palette::white, 0.4F)),
                             left * 1.5F));
  }
}

/// A piece that has left no cells fades where it was, and throws up spray.
void draw_sinking(Canvas& canvas, const Viewport& port, const Locked& lock, const View& view,
                  const Look& look, float age) {
  Dockhand hand = dockhand_of(lock.seat, *lock.piece, view, look);
  hand.color = faded(hand.color, fading(age, 0.5F));
  hand.pose.expression = Expression::pushed;
  const float sunk = look.reduced_motion ? 0 : 2 * age;
  draw_dockhand(canvas, port.shifted({real(lock.piece->col), real(lock.piece->row) + sunk}), hand);
  for (const Cell cell : cells_of(*lock.piece, view.rules.pieces)) {
    const bool is_wet = ground_at(view.rules.stage, cell) == Ground::water;
    if (!look.reduced_motion)
      draw_sparks(canvas, port, cell.row, {cell.col, cell.col + 1}, is_wet ? palette::spray : palette::dim,
                  age);
  }
}

}  // namespace

void draw_lock(Canvas& canvas, const Viewport& port, const Locked& lock, const View& view, const Look& look,
               float age) {
  if (lock.piece->shape >= view.rules.pieces.size()) return;
  if (lock.sank) draw_sinking(canvas, port, lock, view, look, age);
  const Color color = faded(palette::white, (look.reduced_motion ? 0.3F : 0.75F) * fading(age, 0.22F));
  for (const Cell cell : cells_of(*lock.piece, view.rules.pieces)) {
    if (view.board.contains(cell) && !view.board.is_free(cell)) canvas.fill(port.rect_of(cell), color);
  }
}

void draw_delivery(Canvas& canvas, const Viewport& port, const Delivered& delivery, const Look& look,
                   float age) {
  const Color color = delivery.team ? team_color(*delivery.team) : palette::good;
  const float left = fading(age, 0.5F);
  for (const Cell cell : cells_of(delivery.piece, crate_shapes())) {
    if (delivery.team) canvas.fill(port.rect_of(cell), faded(mixed(color, palette::white, 0.5F), left));
    if (!look.reduced_motion)
      draw_sparks(canvas, port, cell.row, {cell.col, cell.col + 1}, palette::gold, age);
  }
  draw_outline(canvas, port, delivery.piece, crate_shapes(), 3, faded(color, left),
               look.reduced_motion ? 0 : 2 * age * port.cell);
}

void draw_loss(Canvas& canvas, const Viewport& port, const CrateLost& loss, const Look& look, float age) {
  const float left = std::min(1.F, 1.5F * fading(age, seconds_of(effect_time)));
  for (const Cell cell : cells_of(loss.piece, crate_shapes())) {
    if (!loss.broken) {
      canvas.fill(port.rect_of(cell), faded(palette::bad, left));
      canvas.sprite(Sprite::brace, port.rect_of(cell), faded(palette::night, left));
      continue;
    }
    SplitMix random{static_cast<std::uint64_t>(cell.row) * width_range.max + cell.col};
    for (const Action facing : {Action::left, Action::up, Action::right}) {
      const Vec speed{real(random.below(100) - 50) / 10, -real(random.below(100)) / 12};
      const float time = look.reduced_motion ? 0.08F : age;
      const Rect place = port.shifted(speed * time + Vec{0, 14 * time * time}).rect_of(cell);
      canvas.art(artwork("shard"), place.inset(0.15F * port.cell), left, facing);
    }
  }
}

void draw_blast(Canvas& canvas, const Viewport& port, const Blasted& blast, const Look& look, float age) {
  constexpr float reach = 3;
  const float left = std::min(1.F, 2 * fading(age, 0.6F)) * (look.reduced_motion ? 0.4F : 1);
  const float grown = look.reduced_motion ? 1 : std::min(1.F, 0.4F + age / 0.15F);
  const Rect burst = port.rect_of(blast.piece, crate_shapes()).inset(-reach * port.cell);
  canvas.stretch(canvas.patch(artwork("blast"), {burst.w, burst.h}),
                 burst.centred(grown * burst.w, grown * burst.h), faded(palette::white, left));
  if (look.reduced_motion) return;
  const Columns columns = columns_of(blast.piece, crate_shapes());
  for (int row = blast.piece.row; row < blast.piece.row + box_size; ++row)
    draw_sparks(canvas, port, row, {columns.first - 2, columns.last + 2}, palette::unowned, age);
}

void draw_knockout(Canvas& canvas, const Viewport& port, const KnockedOut& knockout, const Board& board,
                   const Look& look, float age) {
  const float left = fading(age, seconds_of(effect_time));
  const Rect lane = port.rect_of(knockout.lane);
  canvas.fill(lane, faded(palette::bad, 0.45F * left));
  if (!look.reduced_motion) {
    for (int row = 1; row < board.height(); row += 2)
      draw_sparks(canvas, port, row, knockout.lane, seat_color(knockout.seat), age);
  }
  // In steps, since each size is a picture of its own.
  const float grown = look.reduced_motion ? 1 : std::min(1.F, std::ceil(age * 24 + 1) / 4);
  const float side = grown * real(box_size) * port.cell;
  const Rect burst = Rect{lane.centre().x, lane.y + 0.25F * lane.h}.centred(side, side);
  canvas.sprite(Sprite::burst, burst, faded(palette::bad, 3 * left));
  canvas.sprite(Sprite::burst, burst.inset(0.14F * side), faded(palette::gold, 3 * left));
  canvas.sprite(Sprite::cross, burst.inset(0.36F * side), faded(palette::night, 3 * left));
}

void draw_clear(Canvas& canvas, const Viewport& port, const Cleared& clear, Columns columns, const Look& look,
                float age) {
  const Rect section = port.rect_of(columns);
  for (const int row : clear.rows) {
    const float left = fading(age, 0.35F);
    const Rect band{section.x, port.rect_of(Cell{row, 0}).y, section.w, port.cell};
    if (look.reduced_motion) {
      canvas.fill(band, faded(palette::white, 0.35F * left));
    } else {
      canvas.fill(band.inset(0, port.cell / 2 * (1 - left)), faded(palette::white, left));
    }
  }
}

void draw_clear_sparks(Canvas& canvas, const Viewport& port, const Cleared& clear, Columns columns,
                       float age) {
  for (const int row : clear.rows) draw_sparks(canvas, port, row, columns, std::nullopt, age);
}

void draw_lane(Canvas& canvas, Rect lane, bool revived, const Look& look, float age) {
  const Color color =
      faded(revived ? palette::good : palette::bad, 0.55F * fading(age, seconds_of(effect_time)));
  const float reach = lane.h * (look.reduced_motion ? 1 : std::min(1.F, age * 4));
  if (revived) {
    canvas.gradient(lane.cut_bottom(reach), color, faded(color, 0.1F));
  } else {
    canvas.gradient(lane.cut_top(reach), faded(color, 0.1F), color);
  }
}

void draw_obstacle(Canvas& canvas, const Viewport& port, const Board& board, Cell at, float strength) {
  const Color color = faded(palette::bad, strength);
  if (board.contains(at)) {
    const Rect cell = port.rect_of(at);
    canvas.sprite(Sprite::tile, cell, color);
    canvas.sprite(Sprite::cross, cell.inset(cell.w * 0.2F), faded(palette::white, strength));
  } else {
    const Cell inside{std::clamp(at.row, 0, board.height() - 1), std::clamp(at.col, 0, board.width() - 1)};
    const Vec out{real(std::clamp(at.col - inside.col, -1, 1)), real(std::clamp(at.row - inside.row, -1, 1))};
    const Rect wall = port.rect_of(inside).moved(out * (port.cell / 2)).inset(port.cell * 0.1F);
    canvas.rounded(wall.inset(-2), port.cell, faded(palette::white, strength));
    canvas.rounded(wall, port.cell, color);
    canvas.sprite(Sprite::cross, wall.inset(wall.w * 0.22F), faded(palette::white, strength));
  }
}

}  // namespace interlace
