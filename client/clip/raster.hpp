#pragma once

#include <vector>

#include "client/draw/canvas/canvas.hpp"

namespace interlace {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;  // row by row
};

/// Does with a canvas's triangles what the graphics card does for the window.
class Raster {
 public:
  /// The top left of the frame, over the ground. Give it the same canvas each time.
  const Image& paint(Canvas& canvas, int width, int height, Color ground);

 private:
  void paint_quad(const Vertex& first, const Vertex& last);

  std::vector<Color> texture_;
  Image image_;
};

}  // namespace interlace
