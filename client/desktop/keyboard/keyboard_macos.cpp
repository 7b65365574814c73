#include "client/desktop/keyboard/keyboard.hpp"
#include "client/desktop/sfml_window.hpp"

namespace interlace {
namespace {

/// SFML's own keys, which go by their place from 2.6 on.
class SfmlKeyboard final : public Keyboard {
 public:
  void attach(platform::WindowHandle /*window*/) override {}

  void hear(const InputEvent& event) override {
    if (event.kind == InputEvent::Kind::focus_gained) change_layout();
    if (event.kind == InputEvent::Kind::press) {
      add_press(event.key, event.control, event.shift);
    } else {
      event.kind == InputEvent::Kind::release ? add_release(event.key) : add(event);
    }
  }

 private:
  KeyboardLayout read_layout() override { return SfmlWindow::keyboard_layout(); }
};

}  // namespace

std::unique_ptr<Keyboard> system_keyboard() {
  return std::make_unique<SfmlKeyboard>();
}

}  // namespace interlace
