#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "client/input/input_event.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// In the order of SDL_GameControllerAxis.
enum class Axis : std::uint8_t { left_x, left_y, right_x, right_y, left_trigger, right_trigger };
inline constexpr int axis_count = 6;

/// One gamepad's sticks and buttons as presses and releases, like a keyboard's.
class Pad {
 public:
  /// An axis that is off its centre at first may be stuck there, and counts only once it has come back.
  Pad(int number, const std::array<float, axis_count>& positions);

  int number() const { return number_; }
  std::vector<InputEvent> button(std::string_view name, bool down, Time now);
  /// `position` runs from -1 (left, up) to 1.
  std::vector<InputEvent> move(Axis axis, float position, Time now);
  /// A held direction repeats in menus, as a held arrow key does.
  std::optional<InputEvent> repeat(Time now);

 private:
  std::vector<InputEvent> changes(Time now);

  int number_;
  std::set<std::string> buttons_;
  std::array<int, axis_count> signs_{};
  std::array<bool, axis_count> stuck_{};
  std::set<std::string> told_;  // as held
  std::string repeating_;
  Time next_repeat_;
};

}  // namespace interlace
