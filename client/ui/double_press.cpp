#include "client/ui/double_press.hpp"

#include <cmath>

namespace interlace {
namespace {

/// As the systems have it, unless their user has changed it.
constexpr Duration double_click_time = 500ms;
/// Shorter, since people who know a menu walk through it with one key.
constexpr Duration double_press_time = 350ms;
constexpr float double_click_pixels = 12;

bool is_near(Vec one, Vec other) {
  return std::hypot(one.x - other.x, one.y - other.y) <= double_click_pixels;
}

}  // namespace

bool DoublePress::swallows(const InputEvent& event, Time now) {
  using Kind = InputEvent::Kind;
  if (event.kind == Kind::pointer_move && first_.kind == Kind::pointer_down && !is_near(event.at, first_.at))
    has_acted_ = false;
  const bool is_click = event.kind == Kind::pointer_down;
  if (!is_click && !event.is_fresh_press()) return false;
  const bool is_same = event.kind == first_.kind && event.device == first_.device &&
                       event.key == first_.key && (!is_click || is_near(event.at, first_.at));
  if (has_acted_ && is_same &&
      now - shown_at_.value_or(now) < (is_click ? double_click_time : double_press_time))
    return true;
  first_ = event;

  has_acted_ = false;
  return false;
}

}  // namespace interlace
