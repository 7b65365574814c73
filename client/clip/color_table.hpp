#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include "client/clip/raster.hpp"

namespace interlace {

/// The few colours that a GIF may have. There is no dither, which would spoil flat tiles and swell the file.
class ColorTable {
 public:
  /// One of a GIF's 256 is left to mean "as before".
  static constexpr std::size_t most_colors = 255;

  void count(const Image& sample);
  /// Chooses among the colours counted, by how common each is and how far from those already chosen.
  void choose();

  const std::vector<Color>& colors() const { return colors_; }
  std::uint8_t nearest(Color color);
  /// Whether the eye could not tell the two apart.
  bool passes_for(std::uint8_t index, Color color) const;

 private:
  std::unordered_map<std::uint32_t, int> counts_;
  std::vector<Color> colors_;
  std::unordered_map<std::uint32_t, std::uint8_t> known_;
};

}  // namespace interlace
