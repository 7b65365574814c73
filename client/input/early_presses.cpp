#include "client/input/early_presses.hpp"

#include <algorithm>

namespace interlace {
namespace {

constexpr Duration life_of_a_tap = 300ms;

}  // namespace

void EarlyPresses::keep(Binding binding, const std::string& key, Time now) {
  const bool holds = binding.control == Control::hold;
  const bool turns = binding.control == Control::cw || binding.control == Control::ccw ||
                     binding.control == Control::half_turn;
  if (!holds && !turns) return;
  std::erase_if(kept_, [&](const Kept& it) {
    return it.binding.layout == binding.layout && (it.binding.control == Control::hold) == holds;
  });
  kept_.insert(holds ? kept_.begin() : kept_.end(), {binding, key, now});
}

void EarlyPresses::follow_release(const InputEvent& event) {
  using Kind = InputEvent::Kind;
  for (Kept& kept : kept_) {
    const bool ends_it =
        event.kind == Kind::pad_gone || (event.kind == Kind::release && event.key == kept.key);
    if (event.kind == Kind::focus_lost || (ends_it && event.device == device_of(kept.binding.layout)))
      kept.held = false;
  }
}

std::optional<Binding> EarlyPresses::take_due(const std::function<bool(Layout)>& has_piece, Time now) {
  std::erase_if(kept_, [&](const Kept& it) { return !it.held && now - it.pressed > life_of_a_tap; });
  const auto due = std::ranges::find_if(kept_, [&](const Kept& it) { return has_piece(it.binding.layout); });
  if (due == kept_.end()) return std::nullopt;
  const Binding binding = due->binding;
  kept_.erase(due);
  return binding;
}

}  // namespace interlace
