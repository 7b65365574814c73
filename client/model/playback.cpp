#include "client/model/playback.hpp"

#include <algorithm>
#include <utility>

namespace interlace {

int TickPacer::ticks_due(Time now, double speed) {
  const Duration passed = now - std::exchange(last_, now).value_or(now);
  owed_ +=
      std::chrono::duration<double>(std::min<Duration>(passed, 250ms)).count() * ticks_per_second * speed;
  const int ticks = static_cast<int>(owed_);
  owed_ -= ticks;
  return ticks;
}

std::vector<Event> Playback::update(Time now) {
  const int ticks = pacer_.ticks_due(now, playing_ ? speed() : 0);
  moments_.clear();
  if (ticks == 0) return {};
  std::vector<Event> events = timeline_.advance(ticks);
  follow(events);
  playing_ = !timeline_.at_end();
  return events;
}

void Playback::toggle() {
  if (!playing_ && timeline_.at_end()) seek(0);
  playing_ = !playing_;
}

void Playback::change_speed(int by) {
  speed_ = std::clamp(speed_ + by, 0, static_cast<int>(speeds.size()) - 1);
}

void Playback::seek(int tick) {
  timeline_.seek(tick);
  finder_ = {};
  follow({});
}

void Playback::follow(std::span<const Event> events) {
  view_ = timeline_.view();
  moments_ = finder_.observe(view_, events);
}

void Playback::step(int direction) {
  playing_ = false;
  const View before = view_;
  for (int tried = 0; tried < ticks_per_second && view_.seats == before.seats && view_.board == before.board;
       ++tried) {
    seek(view_.tick + direction);
  }
}

}  // namespace interlace
