#include "client/draw/effects.hpp"

#include "client/draw/tiles.hpp"
#include "common/base/overloaded.hpp"
#include "common/game/split_mix.hpp"

namespace interlace {
namespace {

constexpr Duration effect_time = 900ms;
constexpr std::size_t most_flashes = 128;

/// From 1 down to 0 over so many seconds.
float fading(float age, float seconds) {
  return std::max(0.F, 1 - age / seconds);
}

Columns lane_of(const View& view, Seat seat) {
  return view.in_round().contains(seat) ? view.lane(seat) : Columns{};
}

void draw_sparks(Canvas& canvas, const Viewport& port, int row, Columns columns, float age) {
  const Columns shown{std::max(columns.first, static_cast<int>(port.first_col)),
                      std::min(columns.last, static_cast<int>(port.first_col + port.area.w / port.cell))};
  for (int col = shown.first; col < shown.last; ++col) {
    SplitMix random{static_cast<std::uint64_t>(row) * width_range.max + col};
    const Vec speed{real(random.below(100) - 50) / 12, -4 - real(random.below(100)) / 10};
    const Vec flown = speed * age + Vec{0, 14 * age * age};
    const float left = fading(age, 0.75F);
    const Rect spark = port.shifted(flown).rect_of(Cell{row, col}).inset(port.cell * (0.5F - 0.22F * left));
    canvas.fill(spark, faded(mixed(seat_color(random.below(max_seats)), palette::white, 0.4F), left * 1.5F));
  }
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
      draw_sparks(canvas, port, row, columns, age);
    }
  }
}

/// A wash of colour that sweeps down a lane when its seat goes out, and up when it is back.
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

/// Marks a cell that a piece needed and could not have. One beyond the edge is marked on the wall.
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

}  // namespace

void Effects::observe(const View& view, std::span<const Event> events, Time now) {
  if (view.phase == Phase::lobby) {
    touches_ = {};
    flashes_.clear();
  }
  const auto flash = [&](const Event& event, Columns columns) {
    flashes_.push_back({event, columns, now});
    until_ = now + effect_time;
  };
  for (const Event& event : events) {
    std::visit(
        Overloaded{[&](const Pushed& it) { touch(view, it.moved, {it.seat, it.action, false}, now); },
                   [&](const Blocked& it) { touch(view, it.by, {it.seat, it.action, true}, now); },
                   [&](const Locked&) { flash(event, {}); },
                   [&](const Cleared& it) {
                     const auto sections = sections_of(view.board.width(), view.rules.section_width);
                     if (it.section < std::ssize(sections)) flash(event, sections[it.section]);
                   },
                   [&](const WentOut& it) { flash(event, lane_of(view, it.seat)); },
                   [&](const Revived& it) { flash(event, lane_of(view, it.seat)); }, [](const auto&) {}},
        event);
  }
  while (!flashes_.empty() && (flashes_.size() > most_flashes || now - flashes_.front().at > effect_time)) {
    flashes_.pop_front();
  }
}

void Effects::touch(const View& view, SeatSet group, Contact contact, Time now) {
  if (group.empty()) return;
  group.insert(contact.by);
  for (const Seat seat : group) {
    if (const SeatView* found = view.find(seat)) touches_[seat] = Touch{contact, found->serial, now};
  }
  until_ = now + effect_time;
}

std::optional<Contact> Effects::contact(const SeatView& seat, Time now) const {
  const auto& touch = touches_[seat.seat];
  if (!touch || touch->serial != seat.serial || now - touch->at >= effect_time) return std::nullopt;
  Contact contact = touch->contact;
  contact.strength = std::min(1.F, 2.5F * fading(seconds_of(now - touch->at), seconds_of(effect_time)));
  return contact;
}

void Effects::draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) const {
  const ShapeSet& shapes = view.rules.pieces;
  for (const auto& [event, columns, at] : flashes_) {
    const float age = seconds_of(now - at);
    if (const auto* lock = std::get_if<Locked>(&event)) {
      if (!lock->piece || lock->piece->shape >= shapes.size()) continue;
      for (const Cell cell : cells_of(*lock->piece, shapes)) {
        if (!view.board.contains(cell) || view.board.is_free(cell)) continue;
        canvas.fill(port.rect_of(cell),
                    faded(palette::white, (look.reduced_motion ? 0.3F : 0.75F) * fading(age, 0.22F)));
      }
    } else if (const auto* clear = std::get_if<Cleared>(&event)) {
      draw_clear(canvas, port, *clear, columns, look, age);
    } else {
      draw_lane(canvas, port.rect_of(columns), std::holds_alternative<Revived>(event), look, age);
    }
  }
}

void Effects::draw_obstacles(Canvas& canvas, const Viewport& port, const View& view, Time now) const {
  for (const SeatView& seat : view.seats) {
    const auto refusal = contact(seat, now);
    if (!refusal || !refusal->refused || !seat.piece) continue;
    for (const Cell at : cells_of(moved(*seat.piece, refusal->action), view.rules.pieces)) {
      if (!view.board.is_free(at)) draw_obstacle(canvas, port, view.board, at, refusal->strength);
    }
  }
}

}  // namespace interlace
