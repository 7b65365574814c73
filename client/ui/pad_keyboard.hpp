#pragma once

#include <optional>

#include "client/ui/ui.hpp"

namespace interlace {

/// Letters on the screen, so that a pad can fill a text field.
class PadKeyboard {
 public:
  /// What a real keyboard would have sent for the pad's event.
  std::optional<InputEvent> translate(const InputEvent& event);
  bool closed() const { return closed_; }
  /// Away from the field.
  void draw(Ui& ui, const Rect& field) const;

 private:
  std::optional<InputEvent> press();

  int row_ = 0;
  int col_ = 0;
  bool capitals_ = false;
  bool closed_ = false;
};

}  // namespace interlace
