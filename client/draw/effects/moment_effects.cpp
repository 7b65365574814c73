#include "client/draw/effects/moment_effects.hpp"

#include <cmath>
#include <numbers>

#include "client/draw/board/layers.hpp"
#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/callout.hpp"
#include "client/draw/effects/event_pictures.hpp"

namespace interlace {
namespace {

constexpr Duration sight_time = 1s;
constexpr std::size_t most_sights = 128;
/// Gravity moves a piece one row at a time, so more is a drop.
constexpr int least_drop = 2;
constexpr float trail_seconds = 0.3F;
constexpr float dust_seconds = 0.45F;
constexpr float jolt_seconds = 0.24F;

float eased_out(float share) {
  const float left = 1 - std::min(1.F, share);
  return 1 - left * left;
}

std::optional<Piece> piece_landed_by(Seat seat, std::span<const Event> events, const View& view) {
  for (const Event& event : events) {
    const auto* lock = std::get_if<Locked>(&event);
    if (lock != nullptr && lock->seat == seat && lock->piece && lock->piece->shape < view.rules.pieces.size())
      return lock->piece;
  }
  return std::nullopt;
}

Columns section_around(int col, const View& view) {
  for (const Columns section : sections_of(view.board.width(), view.rules.section_width)) {
    if (section.contains(col)) return section;
  }
  return {};
}

/// A streak of the piece's colour, which follows it down the way that it came.
void draw_trail(Canvas& canvas, const Rect& piece, float length, Color color, float age) {
  const float left = fading(age, trail_seconds);
  const float height = length * left;
  canvas.gradient({piece.x, piece.y - height, piece.w, height + piece.h / 2}, faded(color, 0),
                  faded(color, 0.5F * left));
}

void draw_dust(Canvas& canvas, const Rect& piece, float cell, Color color, float age) {
  const float left = fading(age, dust_seconds);
  if (left == 0) return;
  const float flown = eased_out(age / dust_seconds) * cell;
  for (const Vec way : {Vec{1.7F, -0.3F}, Vec{1.2F, -0.9F}, Vec{0.6F, -1.4F}}) {
    for (const float side : {-1.F, 1.F}) {
      const Vec at{piece.centre().x + side * (piece.w / 2 + way.x * flown), piece.bottom() + way.y * flown};
      const float size = 0.36F * cell * left;
      canvas.fill(Rect{at.x, at.y}.centred(size, size), faded(mixed(color, palette::white, 0.6F), 2 * left));
    }
  }
}

/// Light that rises from the cleared rows, higher for each of them.
void draw_beam(Canvas& canvas, const Viewport& port, const Moment& clear, Columns section, float age) {
  const Color color = clear_color(clear.count);
  const Rect columns = port.rect_of(section);
  const float floor = port.rect_of(clear.at).y + real(clear.count) * port.cell;
  const float height = real(clear.count) * 5 * port.cell * eased_out(age / 0.3F);
  canvas.gradient({columns.x, floor - height, columns.w, height}, faded(color, 0),
                  faded(color, 0.6F * fading(age, 0.8F)));
}

void draw_level_sweep(Canvas& canvas, const Rect& board, Color color, float age) {
  const float tail = board.h / 4;
  const float front = board.bottom() - (board.h + tail) * age / seconds_of(sight_time);
  canvas.gradient({board.x, front, board.w, tail}, faded(color, 0.4F), faded(color, 0));
  canvas.fill({board.x, front, board.w, 2}, mixed(color, palette::white, 0.5F));
}

void draw_last_second(Canvas& canvas, const Rect& board, std::int64_t second, const Look& look, float age) {
  const float size = std::min({board.w * 0.6F, board.h * 0.7F, 240.F});
  const float opacity = look.reduced_motion ? 0.4F : 0.25F + 0.3F * fading(age, 0.8F);
  // Of few sizes, since each takes much of the atlas.
  const TextStyle style{std::max(20.F, std::floor(size / 40) * 40), faded(palette::bad, opacity),
                        Align::centre, true};
  canvas.text(std::to_string(second), {board.x, board.y, board.w, 0.8F * board.h}, style);
}

}  // namespace

void Sights::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                     FlashLimit& limit, Time now) {
  using enum Moment::Kind;
  if (view.phase == Phase::lobby) *this = {};
  for (const Moment& moment : moments) {
    Sight sight{moment, now, {0, view.board.width()}};
    if (moment.kind == landing && moment.count >= least_drop) {
      const auto piece = piece_landed_by(*moment.seat, events, view);
      if (!piece) continue;
      sight.piece = *piece;
      sight.columns = columns_of(*piece, view.rules.pieces);
    } else if (moment.kind == clear && moment.count > 1) {
      sight.columns = section_around(moment.at.col, view);
    } else if (moment.kind == last_seconds) {
      std::erase_if(sights_, [](const Sight& it) { return it.moment.kind == last_seconds; });
    } else if (moment.kind != level) {
      continue;
    }
    if (moment.kind != last_seconds) sight.lit = limit.admit(sight.columns, moment.kind == landing, now);
    sights_.push_back(sight);
    until_ = now + sight_time;
  }
  while (!sights_.empty() && (sights_.size() > most_sights || now - sights_.front().at > 2 * sight_time))
    sights_.pop_front();
}

void Sights::draw_behind(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                         Time now) const {
  if (look.classic || view.phase != Phase::playing) return;
  for (const auto& [moment, at, columns, piece, lit] : sights_) {
    const float age = seconds_of(now - at);
    if (moment.kind == Moment::Kind::last_seconds && now - at < 1250ms && !view.paused)
      draw_last_second(canvas, port.area, moment.count, look, age);
    if (look.reduced_motion || !lit || now - at >= sight_time || !port.rect_of(columns).overlaps(port.area))
      continue;
    if (moment.kind == Moment::Kind::landing && piece.shape < view.rules.pieces.size()) {
      const bool stands_out = look.local.contains(*moment.seat) || look.local.empty();
      draw_trail(canvas, port.rect_of(piece, view.rules.pieces), real(moment.count) * port.cell,
                 faded(piece_color(*moment.seat, piece.shape, view, look), stands_out ? 1 : 0.5F), age);
    } else if (moment.kind == Moment::Kind::clear) {
      draw_beam(canvas, port, moment, columns, age);
    }
  }
}

void Sights::draw_in_front(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                           Time now) const {
  if (look.classic || look.reduced_motion || view.phase != Phase::playing) return;
  for (const auto& [moment, at, columns, piece, lit] : sights_) {
    if (now - at >= sight_time || !port.rect_of(columns).overlaps(port.area)) continue;
    const float age = seconds_of(now - at);
    if (moment.kind == Moment::Kind::landing && piece.shape < view.rules.pieces.size()) {
      draw_dust(canvas, port.rect_of(piece, view.rules.pieces), port.cell,
                piece_color(*moment.seat, piece.shape, view, look), age);
    } else if (moment.kind == Moment::Kind::level && lit) {
      draw_level_sweep(canvas, port.area, level_color(view.level), age);
    }
  }
}

float Sights::jolt(const Look& look, Time now) const {
  if (look.classic || look.reduced_motion || look.projected) return 0;
  float depth = 0;
  for (const Sight& sight : sights_) {
    const Moment& moment = sight.moment;
    if (!moment.seat || !look.local.contains(*moment.seat)) continue;
    const float weight = moment.kind == Moment::Kind::clear
                             ? 0.12F * real(std::min<std::int64_t>(moment.count, 4))
                             : std::min(0.25F, 0.1F + 0.01F * real(moment.count));
    const float left = fading(seconds_of(now - sight.at), jolt_seconds);
    depth = std::max(depth, weight * left * left);
  }
  return depth;
}

void draw_danger(Canvas& canvas, const Viewport& port, const View& view, const Look& look, SeatSet endangered,
                 Time now) {
  const float turn = 2 * std::numbers::pi_v<float> * seconds_of(now.time_since_epoch() % 1s);
  const float breath = look.reduced_motion || !view.running() ? 0 : std::sin(turn);
  canvas.clipped(port.area, [&] {
    for (const Seat seat : endangered& view.in_round()) {
      Rect lane = port.rect_of(view.lane(seat));
      canvas.gradient(lane.cut_top(lane.h * 0.45F), faded(rgb(0xFF2038), 0.42F + 0.1F * breath),
                      faded(rgb(0xFF2038), 0));
    }
  });
  const bool ends_soon = seconds_left(view, view.tick).value_or(counted_seconds + 1) <= counted_seconds;
  if (!ends_soon && !is_on_last_life(view) && (look.projected || (endangered & look.local).empty())) return;
  canvas.frame(port.area.inset(-5), 7, 3, palette::bad);
}

}  // namespace interlace
