#include "client/ui/ui.hpp"

#include <cmath>
#include <limits>

namespace interlace {
namespace {

/// How far `to` is from `from` in a direction, with straying to the side counted heavily. Nothing if it lies
/// another way.
std::optional<float> distance_towards(Nav nav, Rect from, Rect to) {
  if (nav == Nav::up || nav == Nav::down) {
    from = {from.y, from.x, from.h, from.w};
    to = {to.y, to.x, to.h, to.w};
  }
  const float ahead = nav == Nav::right || nav == Nav::down ? to.x - from.right() : from.x - to.right();
  if (ahead < -2) return std::nullopt;
  const float aside = std::max({0.F, to.y - from.bottom() + 4, from.y - to.bottom() + 4});
  return ahead + 3 * aside + 0.02F * std::abs(to.centre().y - from.centre().y);
}

}  // namespace

Nav nav_of(const InputEvent& event) {
  if (event.kind != InputEvent::Kind::press) return Nav::none;
  const std::string& key = event.key;
  if (key == "Up") return Nav::up;
  if (key == "Down") return Nav::down;
  if (key == "Left") return Nav::left;
  if (key == "Right") return Nav::right;
  if (key == "Tab") return event.shift ? Nav::previous : Nav::next;
  if (event.repeat) return Nav::none;
  if (key == "Enter" || key == "Space" || event.menu_control == Control::confirm) return Nav::accept;
  return key == "Escape" || event.menu_control == Control::back ? Nav::back : Nav::none;
}

Ui::Ui(Canvas& target, Focus& state, const InputEvent& input, Time time, Translator translator,
       Devices& machine, const Keymap& at_hand)
    : canvas(target),
      focus(state),
      event(input),
      devices(machine),
      keymap(at_hand),
      now(time),
      tr(translator),
      nav_(nav_of(input)),
      focus_at_start_(state.id) {
  if (focus.typing && event.key == "Space") nav_ = Nav::none;
  if (event.kind == InputEvent::Kind::pointer_up || event.kind == InputEvent::Kind::focus_lost)
    focus.dragging.clear();
}

Ui::Hit Ui::item(const std::string& id, const Rect& area, Traits traits) {
  items_.push_back({id, area, traits});
  Hit hit;
  hit.clicked = event.kind == InputEvent::Kind::pointer_down && points_at(area);
  // The mouse passing by neither starts nor interrupts typing.
  const bool hovered = event.kind == InputEvent::Kind::pointer_move && points_at(area) && !traits.field &&
                       !(focus.typing && focus.chosen) && focus.dragging.empty();
  if (hit.clicked || hovered) {
    if (focus.id != id) focus.move_to(id);
    focus.chosen = true;
    focus.by_keys = false;
  }
  hit.focused = focus.id == id;
  if (hit.focused) ++focus_seen_;
  hit.activated = hit.clicked || (hit.focused && take(Nav::accept));
  if (hit.activated && !traits.repeats && !(traits.field && hit.clicked)) note_action();
  return hit;
}

bool Ui::take(Nav nav) {
  if (nav_ != nav) return false;
  nav_ = Nav::none;
  return true;
}

void Ui::finish() {
  auto current = std::ranges::find(items_, focus.id, &Item::id);
  if (current == items_.end() || !focus.chosen) {
    focus.chosen = false;
    current = std::ranges::find_if(items_, [](const Item& it) { return it.traits.preferred; });
    if (current == items_.end())
      current = std::ranges::find_if(items_, [](const Item& it) { return !it.traits.field; });
  }
  const Item* focused = current == items_.end() ? nullptr : &*current;
  if (const Item* next = focused != nullptr ? neighbour(*focused) : nullptr) {
    focused = next;
    focus.move_to(next->id);
    cue(Sound::tick);
  }
  focus.id = focused != nullptr ? focused->id : "";
  focus.typing = focused != nullptr && focused->traits.field;
  if (focused != nullptr) focus.area = focused->area;
  if (focus.id != focus_at_start_) animate();
}

const Ui::Item* Ui::neighbour(const Item& from) const {
  if (nav_ == Nav::next) return &from == &items_.back() ? &items_.front() : std::next(&from);
  if (nav_ == Nav::previous) return &from == &items_.front() ? &items_.back() : std::prev(&from);
  if (nav_ == Nav::none || nav_ > Nav::right) return nullptr;
  const Item* nearest = nullptr;
  float least = std::numeric_limits<float>::max();
  for (const Item& item : items_) {
    const auto distance = distance_towards(nav_, from.area, item.area);
    if (distance && *distance < least) {
      least = *distance;
      nearest = &item;
    }
  }
  return nearest;
}

}  // namespace interlace
