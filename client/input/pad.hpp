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

/// In the order of SFML's axes.
enum class Axis : std::uint8_t { x, y, z, r, u, v, hat_x, hat_y };

/// One gamepad's sticks and buttons as presses and releases, like a keyboard's.
class Pad {
 public:
  explicit Pad(int number = 0) : number_(number) {}

  InputEvent button(int button, bool down) const;
  /// `position` runs from -100 (left, up) to 100.
  std::vector<InputEvent> move(Axis axis, float position, Time now);
  /// A held direction repeats in menus, as a held arrow key does.
  std::optional<InputEvent> repeat(Time now);
  InputEvent unplug();

 private:
  std::set<std::string> held() const;
  InputEvent event(InputEvent::Kind kind, std::string key) const;

  int number_;
  std::array<int, 8> signs_{};
  std::array<bool, 8> seen_{};
  std::array<bool, 8> is_trigger_{};  // first seen at its low end, where a trigger rests
  std::string repeating_;
  Time next_repeat_;
};

}  // namespace interlace
