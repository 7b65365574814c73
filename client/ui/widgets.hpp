#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/ui/ui.hpp"
#include "common/base/range.hpp"

// Each of these draws a widget and returns what the pass's event did to it. A widget's label is its
// identity, unless it is given an id.

namespace interlace {

enum class Tone : std::uint8_t { plain, primary, danger, done };

struct ButtonStyle {
  Tone tone = Tone::plain;
  bool preferred = false;
  bool enabled = true;
  std::optional<Sprite> icon;
  std::string key;  // the label of a shortcut
  std::string id;
  float size = text_size::body;
  bool repeats = false;  // a double click counts twice
};

bool button(Ui& ui, const Rect& area, const std::string& label, const ButtonStyle& style = {});
/// A row of a list, whose contents the caller draws.
bool row(Ui& ui, const Rect& area, const std::string& id, bool preferred = false);
/// "Label ‹ value ›". Returns -1, 0 or 1.
int stepper(Ui& ui, const Rect& area, const std::string& label, const std::string& value, bool enabled = true,
            const std::string& id = {});
/// Where a stepper goes from a value, among stops in rising order. It wraps around.
int next_stop(const std::vector<int>& stops, int value, int step);
/// True if it was switched.
bool toggle(Ui& ui, const Rect& area, const std::string& label, bool on, bool enabled = true);

struct SliderMark {
  int value = 0;
  Sprite sprite = Sprite::diamond;
  Color color;
};

struct Slider {
  std::string label;
  std::string text;  // the value in words
  int value = 0;
  Range range;
  int step = 1;       // for a key
  int drag_step = 1;  // for the mouse
  bool preferred = false;
  std::vector<SliderMark> marks;
};

/// The new value, if it changed.
std::optional<int> slider(Ui& ui, const Rect& area, const Slider& slider);

struct FieldStyle {
  std::string placeholder;
  int most = 64;  // characters
  bool secret = false;
  bool preferred = false;
  float size = text_size::body;
};

/// A line of text to edit. True when Enter is pressed in it.
bool field(Ui& ui, const Rect& area, const std::string& id, std::string& text, const FieldStyle& style);

/// Rows that scroll, by the wheel, by the bar or by moving the focus.
void list(Ui& ui, const Rect& area, const std::string& id, int count, float height,
          const std::function<void(int, Rect)>& show_row);

/// The background of something that can have the focus.
void draw_control(Ui& ui, const Rect& area, bool focused, Color fill = palette::control);
/// Outlined, lit from above and with a lip below, as a button is.
void draw_slab(Canvas& canvas, const Rect& area, float radius, Color color);
void draw_keycap(Canvas& canvas, const Rect& area, std::string_view label, bool lit = false);

}  // namespace interlace
