#include "server/hub/feed.hpp"

#include <algorithm>
#include <utility>

#include "proto/wire/view_write.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_events = 256;

bool same_but_for_tick(View& view, const View& other) {
  const int tick = std::exchange(view.tick, other.tick);
  const bool same = view == other;
  view.tick = tick;
  return same;
}

template <class T>
void keep_latest(std::deque<T>& kept, std::vector<T> more, std::size_t most) {
  std::ranges::move(more, std::back_inserter(kept));
  while (kept.size() > most) kept.pop_front();
}

template <class T>
std::vector<T> last_of(const std::deque<T>& kept, std::uint64_t count) {
  return {kept.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(count, kept.size())), kept.end()};
}

}  // namespace

void Feed::publish(View view, std::vector<Event> events) {
  std::vector<Moment> moments = finder_.observe(view, events);
  std::ranges::copy(hints_.observe(view, events), std::back_inserter(moments));
  const bool changed =
      !latest_.view || !events.empty() || !moments.empty() || !same_but_for_tick(view, *latest_.view);
  if (!changed && view.tick == latest_.view->tick) return;
  latest_.events_end += events.size();
  latest_.moments_end += moments.size();
  // A past round's events may name shapes that the next rules lack.
  const std::size_t keep = view.phase == Phase::lobby ? 0 : kept_events;
  keep_latest(events_, std::move(events), keep);
  keep_latest(moments_, std::move(moments), keep);
  latest_.view = std::make_shared<const View>(std::move(view));
  ++latest_.number;
  if (changed) ++latest_.version;
  lines_.clear();
}

void Feed::withdraw() {
  if (!std::exchange(latest_.view, nullptr)) return;
  ++latest_.number;  // so that no line is shared with those who have seen the last view
  finder_ = {};
  hints_ = {};
}

State Feed::state_since(const Frame& seen) const {
  if (!seen.view) return {latest_.view};
  return {latest_.view, last_of(events_, latest_.events_end - seen.events_end),
          last_of(moments_, latest_.moments_end - seen.moments_end)};
}

const std::string& Feed::line_since(const Frame& seen, bool as_snapshot) {
  std::string& line = lines_[{seen.number, as_snapshot}];
  if (line.empty()) {
    const State state = state_since(seen);
    line = as_snapshot || !seen.view ? encode_snapshot(*state.view, state.events, state.moments)
                                     : encode_change(*seen.view, *state.view, state.events, state.moments);
  }
  return line;
}

}  // namespace interlace
