#include "client/draw/canvas/sprites.hpp"

#include <cmath>
#include <initializer_list>
#include <numbers>

namespace interlace {
namespace {

float length(Vec v) {
  return std::sqrt(v.x * v.x + v.y * v.y);
}

bool in_box(Vec at, Vec centre, Vec half, float radius = 0) {
  const Vec beyond{std::abs(at.x - centre.x) - half.x + radius, std::abs(at.y - centre.y) - half.y + radius};
  return length({std::max(beyond.x, 0.F), std::max(beyond.y, 0.F)}) <= radius;
}

bool on_stroke(Vec at, Vec from, Vec to, float half_width) {
  const Vec along = to - from;
  const Vec off = at - from;
  const float share = (off.x * along.x + off.y * along.y) / (along.x * along.x + along.y * along.y);
  return length(off - along * std::clamp(share, 0.F, 1.F)) <= half_width;
}

bool in_polygon(Vec at, std::initializer_list<Vec> corners) {
  bool inside = false;
  Vec last = *std::rbegin(corners);
  for (const Vec next : corners) {
    if ((next.y > at.y) != (last.y > at.y) &&
        at.x < last.x + (at.y - last.y) * (next.x - last.x) / (next.y - last.y)) {
      inside = !inside;
    }
    last = next;
  }
  return inside;
}

bool on_ring(Vec at, float inner, float outer) {
  return length(at) >= inner && length(at) <= outer;
}

/// How far round the point is from the nearest of so many rays, in radians.
float off_ray(Vec at, int rays) {
  return std::abs(std::remainder(std::atan2(at.x, -at.y), 2 * std::numbers::pi_v<float> / real(rays)));
}

bool on_star(Vec at) {
  at.y -= 0.08F;
  const float angle = off_ray(at, 5);
  return length(at) * std::cos(angle) + 2.4F * length(at) * std::sin(angle) <= 1.05F;
}

bool on_sun(Vec at) {
  return length(at) <= 0.5F || (on_ring(at, 0.66F, 1) && length(at) * off_ray(at, 8) <= 0.11F);
}

/// Long points, and short ones between them.
bool on_burst(Vec at) {
  const float angle = off_ray(at, 14);
  const float reach = off_ray(at, 7) <= angle + 0.01F ? 1.05F : 0.85F;
  return length(at) * (std::cos(angle) + 4 * std::sin(angle)) <= reach;
}

bool on_heart(Vec at) {
  at.x = std::abs(at.x);
  return length(at - Vec{0.45F, -0.35F}) <= 0.5F ||
         in_polygon(at, {{-0.01F, -0.35F}, {0.82F, -0.02F}, {-0.01F, 0.9F}});
}

bool on_crack(Vec at) {
  return std::abs(at.x - 0.7F * (std::abs(std::remainder(at.y, 0.8F)) - 0.2F)) < 0.12F;
}

bool on_flame(Vec at) {
  const auto on_drop = [](Vec point) {
    return length(point - Vec{0, 0.34F}) <= 0.64F ||
           in_polygon(point, {{-0.62F, 0.2F}, {-0.5F, -0.5F}, {-0.22F, -0.2F}, {0.14F, -1}, {0.6F, 0.12F}});
  };
  return on_drop(at) && !on_drop((at - Vec{0, 0.5F}) * 2.6F);
}

/// Two links of a chain, aslant.
bool on_link(Vec at) {
  const Vec along{std::abs(at.x - at.y) * 0.707F, (at.x + at.y) * 0.707F};
  return (in_box(along, {0.62F, 0}, {0.54F, 0.42F}, 0.4F) &&
          !in_box(along, {0.62F, 0}, {0.32F, 0.2F}, 0.19F)) ||
         in_box(along, {}, {0.5F, 0.11F}, 0.1F);
}

bool on_brace(Vec folded) {
  return std::max(folded.x, folded.y) > 0.86F || std::abs(folded.x - folded.y) < 0.16F;
}

bool on_arrow(Vec at) {
  return in_box(at, {-0.4F, 0}, {0.5F, 0.22F}) || in_polygon(at, {{0, -0.75F}, {0.95F, 0}, {0, 0.75F}});
}

bool on_turn(Vec at) {
  return (on_ring(at, 0.42F, 0.78F) && (at.x < 0.05F || at.y < -0.1F)) ||
         in_polygon(at, {{0.1F, -0.12F}, {1, -0.12F}, {0.55F, 0.55F}});
}

bool on_chevron(Vec at) {
  return on_stroke({at.x, std::abs(at.y)}, {0.35F, 0}, {-0.3F, 0.65F}, 0.17F);
}

bool on_bot(Vec at) {
  const bool head =
      in_box(at, {0, 0.25F}, {0.9F, 0.62F}, 0.3F) && length({std::abs(at.x) - 0.38F, at.y - 0.2F}) > 0.2F;
  return head || in_box(at, {0, -0.5F}, {0.09F, 0.25F}) || length(at - Vec{0, -0.75F}) < 0.2F;
}

}  // namespace

Sprite arrow_of(Action action) {
  switch (action) {
    case Action::left: return Sprite::arrow_left;
    case Action::right: return Sprite::arrow_right;
    case Action::up: return Sprite::arrow_up;
    case Action::cw: return Sprite::turn_cw;
    case Action::ccw: return Sprite::turn_ccw;
    default: return Sprite::arrow_down;
  }
}

bool sprite_covers(Sprite sprite, Vec at) {
  const Vec folded{std::abs(at.x), std::abs(at.y)};
  const Vec mirrored{-at.x, at.y};
  switch (sprite) {
    case Sprite::disc: return length(at) <= 0.82F;
    case Sprite::triangle: return in_polygon(at, {{0, -0.92F}, {0.95F, 0.75F}, {-0.95F, 0.75F}});
    case Sprite::bar: return in_box(at, {}, {0.95F, 0.42F});
    case Sprite::diamond: return folded.x + folded.y <= 1;
    case Sprite::plus: return in_box(at, {}, {0.9F, 0.26F}) || in_box(at, {}, {0.26F, 0.9F});
    case Sprite::star: return on_star(at);
    case Sprite::ring: return on_ring(at, 0.52F, 0.95F);
    case Sprite::cross: return on_stroke(folded, {}, {0.66F, 0.66F}, 0.22F);
    case Sprite::tile: return in_box(at, {}, {0.95F, 0.95F}, 0.24F);
    case Sprite::arrow_left: return on_arrow(mirrored);
    case Sprite::arrow_right: return on_arrow(at);
    case Sprite::arrow_up: return on_arrow({-at.y, at.x});
    case Sprite::arrow_down: return on_arrow({at.y, at.x});
    case Sprite::turn_cw: return on_turn(at);
    case Sprite::turn_ccw: return on_turn(mirrored);
    case Sprite::back: return on_chevron(mirrored);
    case Sprite::forward: return on_chevron(at);
    case Sprite::check:
      return on_stroke(at, {-0.72F, 0.08F}, {-0.22F, 0.58F}, 0.2F) ||
             on_stroke(at, {-0.22F, 0.58F}, {0.75F, -0.55F}, 0.2F);
    case Sprite::lock:
      return in_box(at, {0, 0.4F}, {0.75F, 0.55F}, 0.15F) ||
             (at.y < 0 && on_ring(at - Vec{0, -0.38F}, 0.32F, 0.56F));
    case Sprite::play: return in_polygon(at, {{-0.6F, -0.85F}, {0.85F, 0}, {-0.6F, 0.85F}});
    case Sprite::pause: return in_box(folded, {0.42F, 0}, {0.24F, 0.8F});
    case Sprite::bot: return on_bot(at);
    case Sprite::crown:
      return in_polygon({folded.x, at.y},
                        {{-0.01F, -0.8F}, {0.42F, 0}, {0.98F, -0.5F}, {0.75F, 0.7F}, {-0.01F, 0.7F}});
    case Sprite::brace: return on_brace(folded);
    case Sprite::sun: return on_sun(at);
    case Sprite::moon: return length(at) <= 0.9F && length(at - Vec{0.48F, -0.3F}) > 0.72F;
    case Sprite::heart: return on_heart(at);
    case Sprite::broken_heart: return on_heart(at) && !on_crack(at);
    case Sprite::bolt:
      return in_polygon(
          at, {{0.35F, -1}, {-0.65F, 0.18F}, {-0.08F, 0.18F}, {-0.35F, 1}, {0.65F, -0.2F}, {0.08F, -0.2F}});
    case Sprite::flame: return on_flame(at);
    case Sprite::link: return on_link(at);
    case Sprite::burst: return on_burst(at);
    case Sprite::muted:
      return on_ring(at, 0.66F, 0.92F) || on_stroke(at, {-0.5F, 0.5F}, {0.5F, -0.5F}, 0.13F);
  }
  return false;
}

float sprite_shade(Sprite sprite, Vec at) {
  if (sprite != Sprite::tile) return 1;
  // Lit from above: a bright upper rim, a face that darkens downwards, and a dark lower rim.
  if (in_box(at, {}, {0.76F, 0.76F}, 0.16F)) return 0.89F - 0.05F * at.y;
  return 0.84F - 0.16F * at.y;
}

}  // namespace interlace
