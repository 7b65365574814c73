#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "common/game/hint_finder.hpp"
#include "common/game/moment_finder.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// A run of states that differ only by Moves. It keeps the last, and what each move replaced.
struct Epoch {
  View view;
  std::vector<SeatView> old_seats;
  std::vector<std::vector<Crate>> old_crates;
};

/// One state of a feed. A connection keeps the last that it was sent.
struct Frame {
  std::shared_ptr<const Epoch> epoch;
  std::uint64_t version = 0;  // rises when more than the tick has changed
  // How many of each there had been by then:
  std::size_t old_seats_end = 0;
  std::size_t old_crates_end = 0;
  std::uint64_t events_end = 0;
  std::uint64_t moments_end = 0;

  bool shows_view() const { return epoch != nullptr; }
};

/// The latest state of the room or of its yard, and the way to it from any earlier one. Whole views are
/// compared, so that no rule need track what it touches. Only plain moves, which are most of what happens,
/// take a shorter way.
class Feed {
 public:
  void publish(View view, std::vector<Event> events);
  /// There must be a view.
  void publish(Moves moves, std::vector<Event> events);
  /// There is no view, until the next is published.
  void withdraw();

  const Frame& latest() const { return latest_; }
  /// Good until the next `publish`.
  const View& view() const { return epoch_->view; }
  /// A copy, which another thread may keep.
  std::shared_ptr<const View> shared_view();
  bool has_news_since(const Frame& seen) const { return epoch_ && seen.version != latest_.version; }
  /// The latest view, with the events and moments since that frame. An empty frame stands for none.
  State state_since(const Frame& seen);
  /// The same as a line, written once for all who have seen the same frame. Good until the next call.
  const std::string& line_since(const Frame& seen, bool as_snapshot);

 private:
  struct Line {
    std::uint64_t since = 0;
    bool is_snapshot = false;
    std::string text;
  };

  std::vector<Moment> moments_in(View& view, std::span<const Event> events);
  void begin_epoch(View view);
  void note_news(std::vector<Event> events, std::vector<Moment> moments);
  void note_tick(int tick);
  State news_since(const Frame& seen) const;
  std::string write_line(const Frame& seen, bool as_snapshot) const;

  std::shared_ptr<Epoch> epoch_;
  Frame latest_;
  std::shared_ptr<const View> shared_;
  MomentFinder finder_;
  HintFinder hints_;
  std::deque<Event> events_;    // the most recent
  std::deque<Moment> moments_;  // likewise
  std::vector<Line> lines_;
};

}  // namespace interlace
