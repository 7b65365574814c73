#include "client/desktop/keyboard/keyboard.hpp"

#include <utility>

namespace interlace {

std::optional<InputEvent> Keyboard::next() {
  while (events_.empty()) {
    if (!read_more()) return std::nullopt;
  }
  InputEvent event = std::move(events_.front());
  events_.pop_front();
  return event;
}

std::optional<KeyboardLayout> Keyboard::take_new_layout() {
  return std::exchange(has_new_layout_, false) ? std::optional{read_layout()} : std::nullopt;
}

void Keyboard::add(InputEvent event) {
  if (event.kind == InputEvent::Kind::focus_lost) down_.clear();
  events_.push_back(std::move(event));
}

void Keyboard::add_press(std::string_view key, bool control, bool shift) {
  if (key.empty()) return;
  const bool repeat = !down_.emplace(key).second;
  add({.kind = InputEvent::Kind::press,
       .key = std::string{key},
       .repeat = repeat,
       .control = control,
       .shift = shift});
}

void Keyboard::add_release(std::string_view key) {
  if (down_.erase(std::string{key}) == 0) return;
  add({.kind = InputEvent::Kind::release, .key = std::string{key}});
}

void Keyboard::add_text(std::u32string_view text) {
  for (const char32_t character : text) add({.kind = InputEvent::Kind::text, .character = character});
}

void Keyboard::release_all() {
  for (const std::string& key : std::set{down_}) add_release(key);
}

}  // namespace interlace
