#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "client/audio/sounds.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "client/input/input_event.hpp"
#include "client/input/keymap.hpp"
#include "client/languages/translator.hpp"
#include "client/ui/sizes.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// What the screens need of the machine besides a canvas.
class Devices {
 public:
  Devices() = default;
  Devices(const Devices&) = delete;
  Devices& operator=(const Devices&) = delete;
  virtual ~Devices() = default;

  virtual std::string clipboard() = 0;
  virtual void play(const Cue& cue) = 0;
  virtual void set_ambience(const Ambience& ambience) = 0;
  virtual Gamepads& gamepads() = 0;
};

enum class Nav : std::uint8_t { none, up, down, left, right, next, previous, accept, back };

/// What a key or a pad's button means in a menu.
Nav nav_of(const InputEvent& event);

/// What a screen's widgets remember between passes.
struct Focus {
  std::string id;
  bool chosen = false;   // by the person; until then it follows the screen's preferred widget
  bool typing = false;   // it is on a text field
  bool by_keys = false;  // it last moved without the mouse, so a list should scroll to it
  bool wants_pad_keyboard = false;
  Rect area;
  std::string dragging;
  std::size_t after_caret = 0;  // characters
  bool all_selected = false;
  std::map<std::string, int> first_row;

  void move_to(std::string widget) {
    id = std::move(widget);
    chosen = by_keys = true;
    after_caret = 0;
    all_selected = false;
  }
  void reset() { *this = {}; }
};

/// One pass over a screen, which lays out, draws and reacts in the same code. Each input event gets a pass
/// of its own, so keyboard, mouse and pad all work on every widget, and in order.
class Ui {
 public:
  Ui(Canvas& target, Focus& state, const InputEvent& input, Time time, Translator translator,
     Devices& machine, const Keymap& at_hand);

  struct Traits {
    bool preferred = false;  // has the focus until the person moves it
    bool field = false;
    bool repeats = false;  // it is made to be pressed again and again, as a stepper is
  };

  struct Hit {
    bool focused = false;
    bool activated = false;
    bool clicked = false;
  };

  /// Declares something that can have the focus.
  Hit item(const std::string& id, const Rect& area, Traits traits);
  /// True, once, if the event means this. Unless a widget takes a direction, it moves the focus.
  bool take(Nav nav);
  Vec pointer() const { return event.at * (1 / canvas.scale()); }
  bool points_at(const Rect& area) const { return area.contains(pointer()) && canvas.shows(pointer()); }
  /// How many items had the focus so far, by which a list finds the row that has it.
  int focus_seen() const { return focus_seen_; }
  /// For something that reacts without being an item.
  void note_action() { has_acted_ = true; }
  /// Asks for another frame soon.
  void animate() { animating_ = true; }
  void cue(Sound sound) { cue_ = sound; }

  /// Moves the focus.
  void finish();
  bool animating() const { return animating_; }
  /// Whether the event has done something that a double press must not do twice.
  bool has_acted() const { return has_acted_; }
  std::optional<Sound> cued() const { return cue_; }

  Canvas& canvas;
  Focus& focus;
  const InputEvent& event;
  Devices& devices;
  const Keymap& keymap;
  Time now;
  Translator tr;

 private:
  struct Item {
    std::string id;
    Rect area;
    Traits traits;
  };

  const Item* neighbour(const Item& from) const;

  Nav nav_;
  std::string focus_at_start_;
  std::vector<Item> items_;
  int focus_seen_ = 0;
  bool animating_ = false;
  bool has_acted_ = false;
  std::optional<Sound> cue_;
};

}  // namespace interlace
