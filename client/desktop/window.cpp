#include "client/desktop/window.hpp"

#include <atomic>
#include <csignal>
#include <thread>

#include "client/desktop/drops.hpp"
#include "client/desktop/fonts/system_typeface.hpp"
#include "client/desktop/keep_awake.hpp"
#include "client/desktop/keyboard/keyboard.hpp"
#include "client/desktop/sdl_gamepads.hpp"
#include "client/desktop/sfml_window.hpp"
#include "client/desktop/speakers.hpp"
#include "client/desktop/system.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

/// A little under a 60 Hz frame, so that the display's own pace rules where there is one.
constexpr Duration frame_interval = 16ms;
/// SFML does not say when a covered window needs painting again.
constexpr Duration repaint_interval = 1s;

std::atomic<bool> interrupted = false;

/// In the middle of the monitor that has the mouse.
platform::ScreenArea usual_area() {
  const platform::ScreenArea room = platform::room_at_pointer();
  // On a dense screen the window opens as large as it would look on an ordinary one.
  const int density = std::max(1, std::min(room.width / 1800, room.height / 1000));
  const int width = std::min(1280 * density, room.width);
  const int height = std::min(720 * density, room.height);
  return {room.x + (room.width - width) / 2, room.y + (room.height - height) / 2, width, height};
}

constexpr unsigned icon_side = 64;

class DesktopDevices final : public Devices {
 public:
  std::string clipboard() override { return SfmlWindow::clipboard(); }
  void play(const Cue& cue) override { speakers_.play(cue); }
  void set_ambience(const Ambience& ambience) override { speakers_.set(ambience); }
  SdlGamepads& gamepads() override { return gamepads_; }

 private:
  Speakers speakers_;
  SdlGamepads gamepads_;
};

bool is_of_pointer(const InputEvent& event) {
  return event.kind >= InputEvent::Kind::pointer_move && event.kind <= InputEvent::Kind::wheel;
}

class GameWindow {
 public:
  GameWindow(App& app, SdlGamepads& gamepads, std::unique_ptr<Keyboard> keys)
      : app_(&app), gamepads_(&gamepads), keyboard_(std::move(keys)) {
    window_.set_icon(icon_side, resampled(artwork("icon"), icon_side, icon_side, Action::right));
    // Only SFML has seen the keys that came while it was making the window.
    std::vector<InputEvent> early;
    while (auto event = window_.next_event()) early.push_back(std::move(*event));
    keyboard_->attach(window_.handle());
    drops_.emplace(window_.handle());
    follow_window();
    for (const InputEvent& event : early) take(event);
  }

  void run() {
    while (!window_.closed() && !interrupted && !app_->has_quit()) {
      pressed_ = false;
      take_events();
      const Time now = platform::now();
      app_->update(now);
      follow_window();
      keep_awake(now);
      // A key press does not wait for the frame's turn.
      const Duration since = now - last_frame_;
      if ((app_->needs_frame() && (pressed_ || since >= frame_interval)) || since >= repaint_interval) {
        last_frame_ = now;
        window_.paint(app_->draw(now));
      } else {
        // No one call waits for SFML, the keyboard and the gamepads.
        std::this_thread::sleep_for(app_->is_live() || app_->needs_frame() ? 2ms : 12ms);
      }
    }
  }

 private:
  void follow_window() {
    if (app_->fullscreen() && !leave_fullscreen_)
      leave_fullscreen_ = platform::fill_monitor(window_.handle());
    if (!app_->fullscreen() && leave_fullscreen_) std::exchange(leave_fullscreen_, {})();
    if (std::exchange(size_, window_.size()) != window_.size())
      app_->resize(static_cast<int>(size_.x), static_cast<int>(size_.y));
  }

  void keep_awake(Time now) {
    if (!app_->keeps_awake()) {
      awake_.reset();
      return;
    }
    if (!awake_) awake_.emplace();
    awake_->renew(now);
  }

  void take_events() {
    while (const auto event = window_.next_event()) {
      if (is_of_pointer(*event)) {
        take(*event);
      } else if (event->kind != InputEvent::Kind::none) {
        // SFML's own event says where the keys belong among the clicks.
        keyboard_->hear(*event);
        take_keys();
      }
    }
    take_keys();
    if (const auto dropped = drops_->next())
      std::visit([&](const auto& it) { app_->take_stage(it); }, *dropped);
    for (const InputEvent& event : gamepads_->poll(platform::now())) {
      // A gamepad reports to every window, whichever is in use.
      const bool is_press =
          event.kind == InputEvent::Kind::press || event.kind >= InputEvent::Kind::unknown_pad;
      if (focused_ || !is_press) take(event);
    }
  }

  void take_keys() {
    while (true) {
      keyboard_->set_field(app_->field_in_use());
      const auto event = keyboard_->next();
      if (auto layout = keyboard_->take_new_layout()) app_->set_layout(std::move(*layout));
      if (!event) return;
      take(*event);
    }
  }

  void take(const InputEvent& event) {
    if (event.kind == InputEvent::Kind::focus_gained || event.kind == InputEvent::Kind::focus_lost)
      focused_ = event.kind == InputEvent::Kind::focus_gained;
    pressed_ = pressed_ || event.is_fresh_press();
    app_->take(event, platform::now());
  }

  App* app_;
  SdlGamepads* gamepads_;
  SfmlWindow window_{usual_area()};
  std::unique_ptr<Keyboard> keyboard_;
  std::optional<Drops> drops_;
  std::function<void()> leave_fullscreen_;
  std::optional<KeepAwake> awake_;
  Vec size_;
  Time last_frame_;
  bool focused_ = true;
  bool pressed_ = false;  // since the last turn of the loop
};

}  // namespace

void run_window(Launch launch, Machine& machine, const std::function<ScreenPtr(App&)>& first) {
  if (const auto problem = platform::display_problem()) {
    throw std::runtime_error{*problem + ". The game needs a desktop; interlace-server runs without one"};
  }
  for (const int number : platform::stop_signals())
    static_cast<void>(std::signal(number, [](int) { interrupted = true; }));
  const auto typeface = system_typeface();
  // It may set a variable, which is safe only before the server's threads have started.
  auto keys = system_keyboard();
  DesktopDevices devices;
  launch.locale = platform::locale_name();
  App app{std::move(launch), *typeface, devices, machine};
  if (first) app.open(first(app));
  GameWindow{app, devices.gamepads(), std::move(keys)}.run();
}

}  // namespace interlace
