#pragma once

#include <string_view>
#include <vector>

#include "client/draw/canvas/palette.hpp"
#include "common/game/action.hpp"

namespace interlace {

/// A drawing of common/content/art, which the build has rendered larger than it is ever likely to be shown.
struct Artwork {
  int number = 0;
  int width = 0;
  int height = 0;
  std::vector<Color> pixels;
};

/// By its file's name without ".svg". Null if there is none.
const Artwork* find_artwork(std::string_view name);
/// Throws std::out_of_range if there is none.
const Artwork& artwork(std::string_view name);

/// Its pixels at this size, each the mean of what it covers. As it is drawn, it faces right.
std::vector<Color> resampled(const Artwork& art, int width, int height, Action facing);

}  // namespace interlace
