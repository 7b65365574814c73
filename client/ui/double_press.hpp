#pragma once

#include <optional>
#include "client/input/input_event.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// Knows the second half of a double click or a double press. Once the first has acted, the second must reach
/// nothing: neither the same button, nor whatever has taken its place.
class DoublePress {
 public:
  /// To be told every event. True if this one is to be dropped.
  bool swallows(const InputEvent& event, Time now);
  /// The latest press has done something that is not meant to be done twice.
  void note_action() {
    has_acted_ = true;
    shown_at_.reset();
  }
  /// Time counts from the first update after an action, since a slow action keeps the second half waiting.
  void update(Time now) { shown_at_ = shown_at_.value_or(now); }

 private:
  InputEvent first_;
  std::optional<Time> shown_at_;  // what the first did
  bool has_acted_ = false;
};

}  // namespace interlace
