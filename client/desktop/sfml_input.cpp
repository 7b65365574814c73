#include "client/desktop/sfml_input.hpp"

namespace interlace {
namespace {

using InputKind = InputEvent::Kind;

InputEvent pointer_event(InputKind kind, int x, int y, float notches = 0) {
  return {.kind = kind, .at = {real(x), real(y)}, .notches = notches};
}

}  // namespace

SfmlInput::SfmlInput() {
  static_assert(sf::Joystick::Count == max_pads);
  for (int number = 0; number < max_pads; ++number) pads_.emplace_back(number);
}

std::vector<InputEvent> SfmlInput::translate(const sf::Event& event, Time now) {
  switch (event.type) {
    case sf::Event::KeyPressed: return key(event.key, true);
    case sf::Event::KeyReleased: return key(event.key, false);
    case sf::Event::TextEntered: return {{.kind = InputKind::text, .character = event.text.unicode}};
    case sf::Event::MouseMoved:
      return {pointer_event(InputKind::pointer_move, event.mouseMove.x, event.mouseMove.y)};
    case sf::Event::MouseWheelScrolled: {
      const auto& wheel = event.mouseWheelScroll;
      if (wheel.wheel != sf::Mouse::VerticalWheel) return {};
      return {pointer_event(InputKind::wheel, wheel.x, wheel.y, wheel.delta)};
    }
    case sf::Event::MouseButtonPressed:
    case sf::Event::MouseButtonReleased: {
      if (event.mouseButton.button != sf::Mouse::Left) return {};
      const bool down = event.type == sf::Event::MouseButtonPressed;
      return {pointer_event(down ? InputKind::pointer_down : InputKind::pointer_up, event.mouseButton.x,
                            event.mouseButton.y)};
    }
    case sf::Event::GainedFocus: focused_ = true; return {};
    case sf::Event::LostFocus:
      focused_ = false;
      down_.reset();
      return {{.kind = InputKind::focus_lost}};
    default: return from_pad(event, now);
  }
}

std::vector<InputEvent> SfmlInput::repeats(Time now) {
  std::vector<InputEvent> events;
  for (Pad& pad : pads_) {
    if (auto again = pad.repeat(now); again && focused_) events.push_back(std::move(*again));
  }
  return events;
}

std::vector<InputEvent> SfmlInput::key(const sf::Event::KeyEvent& key, bool down) {
  if (key.code < 0 || key.code >= std::ssize(key_names())) return {};
  const bool was_down = down_[key.code];
  down_[key.code] = down;
  return {{.kind = down ? InputKind::press : InputKind::release,
           .key = std::string{key_names()[key.code]},
           .repeat = down && was_down,
           // AltGr, which types letters, comes as Ctrl and Alt on Windows.
           .control = (key.control && !key.alt) || key.system,
           .shift = key.shift}};
}

std::vector<InputEvent> SfmlInput::from_pad(const sf::Event& event, Time now) {
  std::vector<InputEvent> events;
  if (event.type == sf::Event::JoystickMoved) {
    const auto& move = event.joystickMove;
    events = pads_[move.joystickId].move(static_cast<Axis>(move.axis), move.position, now);
  } else if (event.type == sf::Event::JoystickButtonPressed ||
             event.type == sf::Event::JoystickButtonReleased) {
    const auto& press = event.joystickButton;
    events = {pads_[press.joystickId].button(static_cast<int>(press.button),
                                             event.type == sf::Event::JoystickButtonPressed)};
  } else if (event.type == sf::Event::JoystickDisconnected) {
    events = {pads_[event.joystickConnect.joystickId].unplug()};
  }
  // A pad reports to every window, whichever is in use.
  if (!focused_) std::erase_if(events, [](const InputEvent& it) { return it.kind == InputKind::press; });
  return events;
}

}  // namespace interlace
