#pragma once

#include "client/ui/ui.hpp"

namespace interlace {

class App;

class Screen {
 public:
  explicit Screen(App& app) : app_(&app) {}
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  virtual ~Screen() = default;

  /// Called often, even while another screen covers this one. True if it now looks different.
  virtual bool update(Time /*now*/) { return false; }
  /// Sees each event before the widgets do. True keeps it from them.
  virtual bool handle(const InputEvent& /*event*/, Time /*now*/) { return false; }
  /// A button was pressed on a gamepad that nobody has mapped. False leaves the answer to the App.
  virtual bool takes_unknown_pad(const std::string& /*model*/) { return false; }
  /// The text of a file or a link was dropped or pasted. False leaves it to the screen below.
  virtual bool takes_stage(const std::string& /*text*/) { return false; }
  virtual void show(Ui& ui) = 0;
  /// Whether something is being played, so that input is looked for more often.
  virtual bool is_live() const { return false; }
  /// Whether people may watch it for long without touching anything.
  virtual bool keeps_awake() const { return false; }
  /// The music that goes with it. Nothing leaves that to the screen below.
  virtual std::optional<Mood> mood() const { return std::nullopt; }

  Focus& focus() { return focus_; }

 protected:
  App& app() const { return *app_; }

 private:
  App* app_;
  Focus focus_;
};

}  // namespace interlace
