#include "proto/files/highlights.hpp"

#include <algorithm>

namespace interlace {

Highlights find_highlights(Timeline& timeline, TickSpan stretch, const Timeline::Progress& progress) {
  HighlightFinder finder;
  timeline.seek_before(stretch.from);
  for (int tick = stretch.from; tick <= stretch.to; ++tick) {
    const std::vector<Event> events = timeline.advance(tick - timeline.tick());
    if (HighlightFinder::is_notable(events)) finder.observe(timeline.view(), events);
    if (!progress || tick % ticks_per_second != 0) continue;
    if (!progress(static_cast<float>(tick) / static_cast<float>(stretch.to + 1))) throw Timeline::Stopped{};
  }
  Highlights found = finder.finish(timeline.view());
  timeline.seek(stretch.from);
  return found;
}

TickSpan stretch_around(int tick, int length) {
  constexpr int before = 3 * ticks_per_second;
  constexpr int after = 2 * ticks_per_second;
  const int to = std::min(length, tick + after);
  return {std::max(0, to - after - before), to};
}

}  // namespace interlace
