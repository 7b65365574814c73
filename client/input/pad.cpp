#include "client/input/pad.hpp"

#include <cmath>
#include <utility>

namespace interlace {
namespace {

// Two thresholds, so that a stick near one of them does not chatter.
constexpr float press_at = 0.55F;
constexpr float release_at = 0.35F;

constexpr std::array<std::array<std::string_view, 2>, axis_count> axis_names{
    {{"Left", "Right"},
     {"Up", "Down"},
     {"RightStickLeft", "RightStickRight"},
     {"RightStickUp", "RightStickDown"},
     {"LeftTrigger", "LeftTrigger"},
     {"RightTrigger", "RightTrigger"}}};

}  // namespace

Pad::Pad(int number, const std::array<float, axis_count>& positions) : number_(number) {
  for (int axis = 0; axis < axis_count; ++axis) stuck_[axis] = std::abs(positions[axis]) >= press_at;
}

std::vector<InputEvent> Pad::button(std::string_view name, bool down, Time now) {
  down ? void(buttons_.emplace(name)) : void(buttons_.erase(std::string{name}));
  return changes(now);
}

std::vector<InputEvent> Pad::move(Axis axis, float position, Time now) {
  const auto index = static_cast<std::size_t>(axis);
  if (std::abs(position) < release_at) stuck_[index] = false;
  if (std::abs(position) >= press_at && !stuck_[index]) {
    signs_[index] = position < 0 ? -1 : 1;
  } else if (position * real(signs_[index]) < release_at) {
    signs_[index] = 0;
  }
  return changes(now);
}

std::optional<InputEvent> Pad::repeat(Time now) {
  if (repeating_.empty() || now < next_repeat_) return std::nullopt;
  next_repeat_ = now + 90ms;
  return InputEvent{.kind = InputEvent::Kind::press, .device = number_, .key = repeating_, .repeat = true};
}

std::vector<InputEvent> Pad::changes(Time now) {
  std::set<std::string> held = buttons_;
  for (int axis = 0; axis < axis_count; ++axis) {
    if (signs_[axis] != 0) held.emplace(axis_names[axis][signs_[axis] < 0 ? 0 : 1]);
  }
  std::vector<InputEvent> events;
  for (const std::string& key : told_) {
    if (!held.contains(key))
      events.push_back({.kind = InputEvent::Kind::release, .device = number_, .key = key});
  }
  for (const std::string& key : held) {
    if (told_.contains(key)) continue;
    events.push_back({.kind = InputEvent::Kind::press, .device = number_, .key = key});
    if (!is_direction(key)) continue;
    repeating_ = key;
    next_repeat_ = now + 400ms;
  }
  if (!held.contains(repeating_)) repeating_.clear();
  told_ = std::move(held);
  return events;
}

}  // namespace interlace
