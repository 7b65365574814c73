#pragma once

#include <span>
#include <vector>

#include "client/draw/canvas/geometry.hpp"
#include "client/draw/canvas/palette.hpp"

namespace interlace {

/// The one texture: letters, sprites and plain white. With it a whole frame is a single draw call.
class Atlas {
 public:
  static constexpr int side = 2048;

  Atlas();

  /// Stores a picture, and returns its place in pixels. If there is no room that is empty, and `full` is set.
  Rect add(int width, int height, std::span<const Color> picture);
  static Rect white() { return {1, 1, 2, 2}; }
  bool full() const { return full_; }
  void clear();

  struct Rows {
    int first = 0;
    int count = 0;
    std::span<const Color> pixels;
  };

  /// What has changed since the last call.
  Rows take_changes();

 private:
  struct Shelf {
    int top = 0;
    int height = 0;
    int used = 0;
  };

  std::vector<Color> pixels_;
  std::vector<Shelf> shelves_;
  int changed_top_ = 0;
  int changed_bottom_ = 0;
  bool full_ = false;
};

}  // namespace interlace
