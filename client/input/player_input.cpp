#include "client/input/player_input.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// After a stall of the window, a held key does not make up for all that it missed.
constexpr Duration longest_catch_up = 70ms;

bool is_sideways(Action action) {
  return action == Action::left || action == Action::right;
}

}  // namespace

std::optional<Binding> PlayerInput::take(const InputEvent& event, std::span<const Layout> layouts,
                                         const Settings& settings, Time now) {
  using Kind = InputEvent::Kind;
  const Time first_repeat = now + std::chrono::milliseconds{settings.repeat_delay_ms};
  if (event.kind == Kind::focus_lost) release_all();
  if (event.kind == Kind::release || event.kind == Kind::pad_gone || event.is_fresh_press()) {
    // A direction that was overruled starts its delay afresh when it takes over again.
    for (Held& held : held_) {
      if (is_overruled(held)) held.due = first_repeat;
    }
    std::erase_if(held_, [&](const Held& held) {
      return device_of(held.binding.layout) == event.device &&
             (event.kind == Kind::pad_gone || held.key == event.key);
    });
  }
  if (!event.is_fresh_press()) return std::nullopt;
  for (const Layout layout : layouts) {
    const auto action =
        device_of(layout) == event.device ? settings.controls.action(layout, event.key) : std::nullopt;
    if (!action) continue;
    if (is_sideways(*action) || action == Action::down)
      held_.push_back({{layout, *action}, event.key, first_repeat});
    return Binding{layout, *action};
  }
  return std::nullopt;
}

std::vector<Binding> PlayerInput::repeats(const Settings& settings, Time now) {
  std::vector<Binding> due;
  while (true) {
    Held* next = nullptr;
    for (Held& held : held_) {
      if (!is_overruled(held) && held.due <= now && (next == nullptr || held.due < next->due)) next = &held;
    }
    if (next == nullptr) return due;
    due.push_back(next->binding);
    next->due =
        std::max(next->due, now - longest_catch_up) + std::chrono::milliseconds{settings.repeat_interval_ms};
  }
}

/// With both directions held, the later one wins.
bool PlayerInput::is_overruled(const Held& held) const {
  return is_sideways(held.binding.action) && std::ranges::any_of(held_, [&](const Held& other) {
           return &other > &held && other.binding.layout == held.binding.layout &&
                  is_sideways(other.binding.action);
         });
}

}  // namespace interlace
