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

}  // namespace

void Feed::publish(View view, std::vector<Event> events) {
  const bool changed = !latest_.view || !events.empty() || !same_but_for_tick(view, *latest_.view);
  if (!changed && view.tick == latest_.view->tick) return;
  latest_.events_end += events.size();
  std::ranges::move(events, std::back_inserter(events_));
  // A past round's events may name shapes that the next rules lack.
  const std::size_t keep = view.phase == Phase::lobby ? 0 : kept_events;
  while (events_.size() > keep) events_.pop_front();
  latest_.view = std::make_shared<const View>(std::move(view));
  ++latest_.number;
  if (changed) ++latest_.version;
  lines_.clear();
}

State Feed::state_since(const Frame& seen) const {
  const std::uint64_t unseen = seen.view ? latest_.events_end - seen.events_end : 0;
  const auto count = static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(unseen, events_.size()));
  return {latest_.view, {events_.end() - count, events_.end()}};
}

const std::string& Feed::line_since(const Frame& seen, bool as_snapshot) {
  std::string& line = lines_[{seen.number, as_snapshot}];
  if (line.empty()) {
    const State state = state_since(seen);
    line = as_snapshot || !seen.view ? encode_snapshot(*state.view, state.events)
                                     : encode_change(*seen.view, *state.view, state.events);
  }
  return line;
}

}  // namespace interlace
