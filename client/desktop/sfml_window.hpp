#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "client/desktop/system.hpp"
#include "client/draw/canvas/canvas.hpp"
#include "client/input/input_event.hpp"
#include "client/input/keyboard_layout.hpp"

namespace interlace {

/// All that is used of SFML, so that one file holds the differences between 2.5, 2.6 and 3.
class SfmlWindow {
 public:
  /// Throws std::runtime_error if there is no OpenGL.
  explicit SfmlWindow(const platform::ScreenArea& area);
  SfmlWindow(const SfmlWindow&) = delete;
  SfmlWindow& operator=(const SfmlWindow&) = delete;
  ~SfmlWindow();

  platform::WindowHandle handle() const;
  /// Of a square, row by row.
  void set_icon(unsigned side, std::span<const Color> pixels);
  /// Its kind is `none` for one that only changes `size` or `closed`, or nothing.
  std::optional<InputEvent> next_event();
  Vec size() const;
  bool closed() const { return closed_; }
  void paint(Canvas& canvas);

  static std::string clipboard();
  /// Empty before 2.6.
  static KeyboardLayout keyboard_layout();

 private:
  struct Parts;

  std::unique_ptr<Parts> parts_;
  bool closed_ = false;
};

}  // namespace interlace
