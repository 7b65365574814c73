#include "client/input/pad.hpp"

#include <cmath>
#include <utility>

namespace interlace {
namespace {

// Two thresholds, so that a stick near one of them does not chatter.
constexpr float press_at = 55;
constexpr float release_at = 35;

/// The left stick and the hat are the same four directions.
constexpr std::array<std::array<std::string_view, 2>, 8> axis_names{{{"Left", "Right"},
                                                                     {"Up", "Down"},
                                                                     {"Z-", "Z+"},
                                                                     {"R-", "R+"},
                                                                     {"U-", "U+"},
                                                                     {"V-", "V+"},
                                                                     {"Left", "Right"},
                                                                     {"Up", "Down"}}};

}  // namespace

InputEvent Pad::button(int button, bool down) const {
  return event(down ? InputEvent::Kind::press : InputEvent::Kind::release, button_name(button));
}

std::vector<InputEvent> Pad::move(Axis axis, float position, Time now) {
  const auto index = static_cast<std::size_t>(axis);
  const bool may_be_trigger = axis >= Axis::z && axis <= Axis::v;
  if (!std::exchange(seen_[index], true) && may_be_trigger && position < -press_at) is_trigger_[index] = true;
  if (is_trigger_[index]) position = (position + 100) / 2;

  const std::set<std::string> before = held();
  if (std::abs(position) >= press_at) {
    signs_[index] = position < 0 ? -1 : 1;
  } else if (position * real(signs_[index]) < release_at) {
    signs_[index] = 0;
  }
  const std::set<std::string> after = held();
  std::vector<InputEvent> events;
  for (const std::string& key : before) {
    if (!after.contains(key)) events.push_back(event(InputEvent::Kind::release, key));
  }
  for (const std::string& key : after) {
    if (before.contains(key)) continue;
    events.push_back(event(InputEvent::Kind::press, key));
    repeating_ = key;
    next_repeat_ = now + 400ms;
  }
  if (!after.contains(repeating_)) repeating_.clear();
  return events;
}

std::optional<InputEvent> Pad::repeat(Time now) {
  if (repeating_.empty() || now < next_repeat_) return std::nullopt;
  next_repeat_ = now + 90ms;
  InputEvent again = event(InputEvent::Kind::press, repeating_);
  again.repeat = true;
  return again;
}

InputEvent Pad::unplug() {
  *this = Pad{number_};
  return event(InputEvent::Kind::pad_gone, {});
}

std::set<std::string> Pad::held() const {
  std::set<std::string> keys;
  for (std::size_t axis = 0; axis < signs_.size(); ++axis) {
    if (signs_[axis] != 0) keys.emplace(axis_names[axis][signs_[axis] < 0 ? 0 : 1]);
  }
  return keys;
}

InputEvent Pad::event(InputEvent::Kind kind, std::string key) const {
  return {.kind = kind, .device = number_, .key = std::move(key)};
}

}  // namespace interlace
