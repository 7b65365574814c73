#include "client/draw/effects/moment_effects.hpp"

#include <cmath>
#include <numbers>

#include "client/draw/board/layers.hpp"
#include "client/draw/board/tiles.hpp"
#include "client/draw/callouts/catalogue_look.hpp"
#include "client/draw/effects/event_pictures.hpp"

namespace interlace {
namespace {

constexpr Duration moment_effect_time = 1s;
constexpr std::size_t most_moment_effects = 128;
constexpr float trail_seconds = 0.3F;
constexpr float dust_seconds = 0.45F;
constexpr float jolt_seconds = 0.24F;

float eased_out(float share) {
  const float left = 1 - std::min(1.F, share);
  return 1 - left * left;
}

const Moment* moment_if(MomentKind kind, const std::variant<Moment, PieceLanding>& cause) {
  const auto* moment = std::get_if<Moment>(&cause);
  return moment != nullptr && moment->kind == kind ? moment : nullptr;
}

/// Null too if the round's shapes have changed since.
const PieceLanding* landing_if(const View& view, const std::variant<Moment, PieceLanding>& cause) {
  const auto* landing = std::get_if<PieceLanding>(&cause);
  return landing != nullptr && landing->piece.shape < view.rules.pieces.size() ? landing : nullptr;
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
  const float front = board.bottom() - (board.h + tail) * age / seconds_of(moment_effect_time);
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

void MomentEffects::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                            StrobeLimit& limit, Time now) {
  if (view.phase == Phase::lobby) *this = {};
  const auto add = [&](const Effect& effect) {
    effects_.push_back(effect);
    until_ = now + moment_effect_time;
  };
  for (const PieceLanding& landing : landings_.observe(view, events)) {
    const Columns columns = columns_of(landing.piece, view.rules.pieces);
    if (landing.is_drop()) add({landing, now, columns, limit.admit(columns, true, now)});
  }
  const Columns whole{0, view.board.width()};
  for (const Moment& moment : moments) {
    if (moment.kind == MomentKind::clear && moment.count > 1) {
      const Columns section = section_around(moment.at.col, view);
      add({moment, now, section, limit.admit(section, false, now)});
    } else if (moment.kind == MomentKind::level) {
      add({moment, now, whole, limit.admit(whole, false, now)});
    } else if (moment.kind == MomentKind::last_seconds) {
      std::erase_if(effects_, [&](const Effect& it) { return moment_if(moment.kind, it.cause) != nullptr; });
      add({moment, now, whole});
    }
  }
  while (!effects_.empty() &&
         (effects_.size() > most_moment_effects || now - effects_.front().at > 2 * moment_effect_time))
    effects_.pop_front();
}

void MomentEffects::draw_behind(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                                Time now) const {
  if (look.classic || view.phase != Phase::playing) return;
  for (const auto& [cause, at, columns, lit] : effects_) {
    const float age = seconds_of(now - at);
    const Moment* second = moment_if(MomentKind::last_seconds, cause);
    if (second != nullptr && now - at < 1250ms && !view.paused)
      draw_last_second(canvas, port.area, second->count, look, age);
    if (look.reduced_motion || !lit || now - at >= moment_effect_time ||
        !port.rect_of(columns).overlaps(port.area))
      continue;
    if (const PieceLanding* drop = landing_if(view, cause)) {
      const bool stands_out = look.local.contains(drop->seat) || look.local.empty();
      draw_trail(canvas, port.rect_of(drop->piece, view.rules.pieces), real(drop->fall) * port.cell,
                 faded(piece_color(drop->seat, drop->piece.shape, view, look), stands_out ? 1 : 0.5F), age);
    } else if (const Moment* clear = moment_if(MomentKind::clear, cause)) {
      draw_beam(canvas, port, *clear, columns, age);
    }
  }
}

void MomentEffects::draw_in_front(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                                  Time now) const {
  if (look.classic || look.reduced_motion || view.phase != Phase::playing) return;
  for (const auto& [cause, at, columns, lit] : effects_) {
    if (now - at >= moment_effect_time || !port.rect_of(columns).overlaps(port.area)) continue;
    const float age = seconds_of(now - at);
    if (const PieceLanding* drop = landing_if(view, cause)) {
      draw_dust(canvas, port.rect_of(drop->piece, view.rules.pieces), port.cell,
                piece_color(drop->seat, drop->piece.shape, view, look), age);
    } else if (lit && moment_if(MomentKind::level, cause) != nullptr) {
      draw_level_sweep(canvas, port.area, level_color(view.level), age);
    }
  }
}

float MomentEffects::jolt(const Look& look, Time now) const {
  if (look.classic || look.reduced_motion || look.projected) return 0;
  float depth = 0;
  for (const Effect& effect : effects_) {
    const auto* drop = std::get_if<PieceLanding>(&effect.cause);
    const Moment* clear = moment_if(MomentKind::clear, effect.cause);
    float weight = 0;
    if (drop != nullptr && look.local.contains(drop->seat))
      weight = std::min(0.25F, 0.1F + 0.01F * real(drop->fall));
    if (clear != nullptr && clear->seat && look.local.contains(*clear->seat))
      weight = 0.12F * real(std::min<std::int64_t>(clear->count, 4));
    const float left = fading(seconds_of(now - effect.at), jolt_seconds);
    depth = std::max(depth, weight * left * left);
  }
  return depth;
}

bool draw_danger(Canvas& canvas, const Viewport& port, const View& view, const Look& look, Time now) {
  SeatSet endangered;
  for (const Seat seat : view.in_round()) {
    if (view.find(seat)->alarm) endangered.insert(seat);
  }
  const bool pulses = view.running() && !look.reduced_motion && !endangered.empty();
  const float turn = 2 * std::numbers::pi_v<float> * seconds_of(now.time_since_epoch() % 1s);
  const float breath = pulses ? std::sin(turn) : 0;
  canvas.clipped(port.area, [&] {
    for (const Seat seat : endangered) {
      Rect lane = port.rect_of(view.lane(seat));
      canvas.gradient(lane.cut_top(lane.h * 0.45F), faded(rgb(0xFF2038), 0.42F + 0.1F * breath),
                      faded(rgb(0xFF2038), 0));
    }
  });
  const bool ends_soon = seconds_left(view, view.tick).value_or(counted_seconds + 1) <= counted_seconds;
  if (ends_soon || view.alarm || (!look.projected && !(endangered & look.local).empty()))
    canvas.frame(port.area.inset(-5), 7, 3, palette::bad);
  return pulses;
}

}  // namespace interlace
