#include "client/draw/effects/event_effects.hpp"

#include "client/draw/effects/event_pictures.hpp"
#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_event_effects = 128;

Columns lane_of(const View& view, Seat seat) {
  return view.in_round().contains(seat) ? view.lane(seat) : Columns{};
}

}  // namespace

void EventEffects::observe(const View& view, std::span<const Event> events, StrobeLimit& limit, Time now) {
  if (view.phase == Phase::lobby) {
    touches_ = {};
    effects_.clear();
  }
  const auto add = [&](const Event& event, Columns columns) {
    const bool minor = std::holds_alternative<Locked>(event);
    effects_.push_back({event, columns, now, limit.admit(columns, minor, now)});
    until_ = now + effect_time;
  };
  for (const Event& event : events) {
    std::visit(
        Overloaded{
            [&](const Pushed& it) { touch(view, {it.moved, it.crates}, {it.seat, it.action, false}, now); },
            [&](const Blocked& it) { touch(view, {it.by, it.crates}, {it.seat, it.action, true}, now); },
            [&](const Rammed& it) {
              touch(view, {it.moved, it.crates}, {crate_piece(it.crate), it.action, it.refused}, now);
            },
            [&](const Locked& it) {
              touches_[it.seat].reset();
              if (it.piece && it.piece->shape < view.rules.pieces.size())
                add(event, columns_of(*it.piece, view.rules.pieces));
            },
            [&](const Delivered& it) { add(event, columns_of(it.piece, crate_shapes())); },
            [&](const CrateLost& it) { add(event, columns_of(it.piece, crate_shapes())); },
            [&](const Blasted& it) { add(event, columns_of(it.piece, crate_shapes())); },
            [&](const Strained& it) {
              strained_[crate_piece(it.crate)] = now;
              until_ = now + effect_time;
            },
            [&](const Cleared& it) {
              const auto sections = sections_of(view.board.width(), view.rules.section_width);
              if (it.section < std::ssize(sections)) add(event, sections[it.section]);
            },
            [&](const WentOut& it) { add(event, lane_of(view, it.seat)); },
            [&](const Revived& it) { add(event, lane_of(view, it.seat)); },
            [&](const KnockedOut& it) { add(event, it.lane); }, [](const auto&) {}},
        event);
  }
  while (!effects_.empty() &&
         (effects_.size() > most_event_effects || now - effects_.front().at > effect_time)) {
    effects_.pop_front();
  }
}

void EventEffects::touch(const View& view, PieceSet group, const Contact& contact, Time now) {
  if (group.empty()) return;
  for (const auto& [falling, delay, struck] : links_of(view, group, contact)) {
    std::optional<Touch>& last = touches_[falling.id];
    // A held key pushes faster than the wave runs, and must not keep it from the far links.
    const bool is_under_way = last && last->contact.by == contact.by &&
                              last->contact.action == contact.action &&
                              last->contact.refused == contact.refused && now < last->reached + squash_time;
    last = Touch{contact, falling.serial, now, is_under_way ? last->reached : now + delay};
    last->contact.struck = struck;
  }
  until_ = now + effect_time;
}

Contact EventEffects::Touch::as_of(Time now) const {
  Contact aged = contact;
  aged.strength = std::min(1.F, 2.5F * fading(seconds_of(now - at), seconds_of(effect_time)));
  aged.wave = seconds_of(now - reached);
  return aged;
}

std::optional<Contact> EventEffects::contact(const FallingPiece& piece, Time now) const {
  const auto& touch = touches_[piece.id];
  if (!touch || touch->serial != piece.serial || now - touch->at >= effect_time) return std::nullopt;
  return touch->as_of(now);
}

Vec EventEffects::recoil(PieceId id, Time now) const {
  return touches_[id] ? recoil_in_push(touches_[id]->as_of(now), id) : Vec{};
}

Vec EventEffects::shake(PieceId id, Time now) const {
  if (!strained_[id]) return {};
  const float age = seconds_of(now - *strained_[id]);
  return {0.12F * std::sin(60 * age) * fading(age, 0.35F), 0};
}

void EventEffects::draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                        Time now) const {
  for (const Effect& effect : effects_) {
    const float age = seconds_of(now - effect.at);
    const Rect lane = port.rect_of(effect.columns);
    if (age >= seconds_of(effect_time) || !lane.inset(-4 * port.cell, 0).overlaps(port.area)) continue;
    const auto* clear = std::get_if<Cleared>(&effect.event);
    if (effect.lit) draw_effect(canvas, port, effect, view, look, age);
    if (clear != nullptr && !look.reduced_motion)
      draw_clear_sparks(canvas, port, *clear, effect.columns, age);
  }
}

void EventEffects::draw_effect(Canvas& canvas, const Viewport& port, const Effect& effect, const View& view,
                               const Look& look, float age) {
  const Rect lane = port.rect_of(effect.columns);
  std::visit(Overloaded{[&](const Locked& it) { draw_lock(canvas, port, it, view, look, age); },
                        [&](const Cleared& it) { draw_clear(canvas, port, it, effect.columns, look, age); },
                        [&](const Delivered& it) { draw_delivery(canvas, port, it, look, age); },
                        [&](const CrateLost& it) { draw_loss(canvas, port, it, look, age); },
                        [&](const Blasted& it) { draw_blast(canvas, port, it, look, age); },
                        [&](const KnockedOut& it) { draw_knockout(canvas, port, it, view.board, look, age); },
                        [&](const Revived&) { draw_lane(canvas, lane, true, look, age); },
                        [&](const auto&) { draw_lane(canvas, lane, false, look, age); }},
             effect.event);
}

void EventEffects::draw_obstacles(Canvas& canvas, const Viewport& port, const View& view, Time now) const {
  for (const FallingPiece& falling : falling_pieces(view)) {
    const auto refusal = contact(falling, now);
    if (!refusal || !refusal->refused) continue;
    for (const Cell at : cells_of(moved(falling.piece, refusal->action), view.rules.pieces)) {
      if (!view.board.is_free(at)) draw_obstacle(canvas, port, view.board, at, refusal->strength);
    }
  }
}

}  // namespace interlace
