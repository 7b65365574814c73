#include "client/input/player_input.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// After a stall of the window, a held key does not make up for all that it missed.
constexpr Duration longest_catch_up = 70ms;
/// The pace at which an instant repeat pushes, and looks for new room.
constexpr Duration slide_interval = 33ms;

bool is_sideways(Action action) {
  return action == Action::left || action == Action::right;
}

struct Repetition {
  Duration delay;
  Duration interval;
  bool slides = false;
};

Repetition repetition_of(Action action, const Settings& settings) {
  using std::chrono::milliseconds;
  const milliseconds delay{settings.repeat_delay_ms};
  if (action == Action::down && settings.soft_drop_ms) {
    const milliseconds interval{*settings.soft_drop_ms};
    if (interval.count() < repeat_interval_range.min) return {{}, slide_interval, true};
    return {interval, interval};
  }
  if (!settings.instant_repeat) return {delay, milliseconds{settings.repeat_interval_ms}};
  return {delay, slide_interval, is_sideways(action)};
}

}  // namespace

std::optional<Binding> binding_of(const InputEvent& event, std::span<const Layout> layouts,
                                  const Controls& controls) {
  if (!event.is_fresh_press()) return std::nullopt;
  for (const Layout layout : layouts) {
    if (device_of(layout) != event.device) continue;
    if (const auto control = controls.control(layout, event.key)) return Binding{layout, *control};
  }
  return std::nullopt;
}

void PlayerInput::take(const InputEvent& event, std::optional<Binding> binding, const Settings& settings,
                       Time now) {
  using Kind = InputEvent::Kind;
  if (event.kind == Kind::focus_lost) release_all();
  if (event.kind == Kind::release || event.kind == Kind::pad_gone || event.is_fresh_press()) {
    // A direction that was overruled starts its delay afresh when it takes over again.
    for (Held& held : held_) {
      if (is_overruled(held)) held.due = now + repetition_of(held.move.action, settings).delay;
    }
    std::erase_if(held_, [&](const Held& held) {
      return device_of(held.move.layout) == event.device &&
             (event.kind == Kind::pad_gone || held.key == event.key);
    });
  }
  if (!binding || binding->control > Control::down) return;
  const Action action = actions_of(binding->control).front();
  held_.push_back({{binding->layout, action}, event.key, now + repetition_of(action, settings).delay});
}

std::vector<Move> PlayerInput::repeats(const Settings& settings, Time now) {
  std::vector<Move> due;
  while (true) {
    Held* next = nullptr;
    for (Held& held : held_) {
      if (!is_overruled(held) && held.due <= now && (next == nullptr || held.due < next->due)) next = &held;
    }
    if (next == nullptr) return due;
    const Repetition repetition = repetition_of(next->move.action, settings);
    due.push_back({next->move.layout, next->move.action, repetition.slides});
    next->due = std::max(next->due, now - longest_catch_up) + repetition.interval;
  }
}

void PlayerInput::stand_by(Time now) {
  for (Held& held : held_) held.due = std::max(held.due, now);
}

/// With both directions held, or both keys of one, the later wins.
bool PlayerInput::is_overruled(const Held& held) const {
  return std::ranges::any_of(held_, [&](const Held& other) {
    return &other > &held && other.move.layout == held.move.layout &&
           is_sideways(other.move.action) == is_sideways(held.move.action);
  });
}

}  // namespace interlace
