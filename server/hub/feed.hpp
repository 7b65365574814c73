#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "common/game/hint_finder.hpp"
#include "common/game/moment_finder.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

/// The state at one time. A client remembers the last that it was sent, and nothing else, so one that
/// reads slowly costs no more memory than one that keeps up.
struct Frame {
  std::shared_ptr<const View> view;
  std::uint64_t number = 0;   // rises with every frame
  std::uint64_t version = 0;  // rises unless only the tick has changed
  std::uint64_t events_end = 0;
  std::uint64_t moments_end = 0;
};

/// The latest state of the room or of its yard, and the way to it from any earlier one. Whole views are
/// compared, since tracking what each action touches would give every rule a second duty.
class Feed {
 public:
  void publish(View view, std::vector<Event> events);
  /// There is no view, until the next is published.
  void withdraw();

  const Frame& latest() const { return latest_; }
  bool has_news_since(const Frame& seen) const { return latest_.view && seen.version != latest_.version; }
  /// The latest view, with the events and moments since that frame. An empty frame stands for none.
  State state_since(const Frame& seen) const;
  /// The same as a line, written once for all who have seen the same frame. Good until the next `publish`.
  const std::string& line_since(const Frame& seen, bool as_snapshot);

 private:
  Frame latest_;
  MomentFinder finder_;
  HintFinder hints_;
  std::deque<Event> events_;    // the most recent
  std::deque<Moment> moments_;  // likewise
  std::map<std::pair<std::uint64_t, bool>, std::string> lines_;
};

}  // namespace interlace
