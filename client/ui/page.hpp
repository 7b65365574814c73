#pragma once

#include <string>

#include "client/ui/widgets.hpp"

// The frames that screens are built in. Each returns the space inside.

namespace interlace {

/// The middle of the window, no wider than is comfortable to read.
Rect content_area(const Canvas& canvas);

struct Page {
  Rect body;
  Rect header;  // right of the title
  bool back = false;
};

/// A title, and a way back.
Page page(Ui& ui, const std::string& title);
Rect panel(Canvas& canvas, const Rect& area, const std::string& heading = {});
/// A box over a dimmed screen.
Rect dialog(Canvas& canvas, float width, float height, const std::string& title);
/// As large as fits, in the middle. It is four times as wide as high.
void draw_logo(Canvas& canvas, const Rect& area);
/// What an empty list says.
void draw_placeholder(Canvas& canvas, const Rect& area, const std::string& text);

}  // namespace interlace
