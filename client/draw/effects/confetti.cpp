#include "client/draw/effects/confetti.hpp"

#include <cmath>

#include "common/game/split_mix.hpp"

namespace interlace {
namespace {

constexpr int confetti_scraps = 220;
constexpr float confetti_seconds = 7;
constexpr float confetti_side = 13;

float scrap_chance(SplitMix& random) {
  return real(random.below(1000)) / 1000;
}

Color scrap_color(int scrap, Color own) {
  return scrap % 5 == 0 ? own : palette::docks.at(scrap / 2 % palette::docks.size());
}

}  // namespace

bool draw_confetti(Canvas& canvas, const Rect& area, Color color, Duration age) {
  const float seconds = seconds_of(age);
  if (seconds >= confetti_seconds) return false;
  SplitMix random{1};
  for (int scrap = 0; scrap < confetti_scraps; ++scrap) {
    const float time = seconds - 0.5F * real(scrap % 3) - 0.15F * scrap_chance(random);
    const float reach = 0.45F * scrap_chance(random);
    const float height = 0.55F + 0.8F * scrap_chance(random);
    const float whim = scrap_chance(random);
    if (time < 0) continue;
    // The air soon takes its speed, and then it sinks evenly.
    const float flown = 1 - std::exp(-3.5F * time);
    const float across = reach * flown + 0.012F * flown * std::sin(3 * time + 40 * whim);
    const float up = height * flown - (0.2F + 0.1F * whim) * time;
    const Vec at{area.x + area.w * (scrap % 2 == 0 ? across : 1 - across), area.bottom() - area.h * up};
    const float wide = confetti_side * (0.6F + 0.4F * whim);
    const float high = confetti_side * (0.25F + 0.75F * std::abs(std::cos(4 * time + 90 * whim)));
    // It pales towards the middle, where the words are.
    const float opacity =
        std::clamp(1.7F - 5.5F * across, 0.2F, 1.F) * std::min(1.F, confetti_seconds - seconds);
    canvas.fill(Rect{at.x, at.y, 0, 0}.centred(wide, high), faded(scrap_color(scrap, color), opacity));
  }
  return true;
}

void draw_still_confetti(Canvas& canvas, const Rect& area, Color color) {
  SplitMix random{1};
  for (int scrap = 0; scrap < confetti_scraps / 4; ++scrap) {
    const float across = 0.01F + 0.15F * scrap_chance(random);
    const float down = 0.05F + 0.55F * scrap_chance(random);
    canvas.fill({area.x + area.w * (scrap % 2 == 0 ? across : 0.99F - across), area.y + area.h * down,
                 confetti_side, confetti_side * (0.4F + 0.6F * scrap_chance(random))},
                scrap_color(scrap, color));
  }
}

}  // namespace interlace
