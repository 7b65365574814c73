#include "client/draw/callouts/callout_box.hpp"

#include <cmath>
#include <numbers>

#include "client/draw/effects/event_pictures.hpp"

namespace interlace {

bool is_on_pill(CalloutStyle style) {
  return style != CalloutStyle::bare && style != CalloutStyle::marked;
}

Rect box_of_callout(Canvas& canvas, Vec centre, const Callout& callout, float size) {
  const float text = canvas.width_of(callout.text, {size, {}, Align::left, true});
  if (is_on_pill(callout.style)) return Rect{centre.x, centre.y}.centred(text + 2.6F * size, 1.7F * size);
  return Rect{centre.x, centre.y}.centred(text + (callout.style == CalloutStyle::bare ? 0.4F : 1.6F) * size,
                                          1.2F * size);
}

void draw_callout(Canvas& canvas, Rect box, const Callout& callout, float size, float opacity) {
  const Color color = faded(callout.color, opacity);
  if (is_on_pill(callout.style)) {
    canvas.rounded(box, box.h / 2, faded(palette::night, 0.85F * opacity));
    canvas.frame(box, box.h / 2, 2, color);
    box = box.inset(0.6F * size, 0);
    canvas.sprite(callout.icon, box.cut_left(size, 0.3F * size), color);
    canvas.text(callout.text, box, {size, color, Align::left, true});
    return;
  }
  const auto draw_at = [&](Vec shift, Color ink) {
    Rect rest = box.moved(shift);
    if (callout.style == CalloutStyle::marked)
      canvas.sprite(callout.icon, rest.cut_left(1.2F * size).inset(0.1F * size), ink);
    canvas.text(callout.text, rest, {size, ink, Align::centre, true, shift != Vec{}});
  };
  // A dark rim, so that it reads over cells of its own colour.
  const float rim = std::max(1.F, std::round(size / 11 * canvas.scale())) / canvas.scale();
  for (const Vec way : {Vec{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1.5F}, {1, 1}})
    draw_at(way * rim, faded(palette::night, opacity * opacity * opacity));
  draw_at({}, color);
}

void draw_icon_burst(Canvas& canvas, Vec centre, const Callout& callout, float cell, float age) {
  constexpr int icons = 8;
  const float left = fading(age, 0.7F);
  if (left == 0) return;
  const float side = std::max(12.F, std::round(cell * 0.9F));
  const float reach = side * (1.5F + 4 * (1 - left * left));
  for (int index = 0; index < icons; ++index) {
    const float angle = (real(index) + 0.5F) * 2 * std::numbers::pi_v<float> / icons;
    const Vec at = centre + Vec{std::cos(angle), 0.7F * std::sin(angle)} * reach;
    canvas.sprite(callout.icon, Rect{at.x, at.y}.centred(side, side), faded(callout.color, 2 * left));
  }
}

}  // namespace interlace
