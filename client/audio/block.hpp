#pragma once

#include <array>

namespace interlace::audio {

inline constexpr int sample_rate = 48000;

/// A sample for each speaker, from -1 to 1.
struct Stereo {
  float left = 0;
  float right = 0;
};

/// Sound is made a block at a time. Notes begin between blocks, and within one a level changes in a line.
inline constexpr int block_size = 64;
inline constexpr float block_seconds = static_cast<float>(block_size) / static_cast<float>(sample_rate);
using Block = std::array<Stereo, block_size>;

}  // namespace interlace::audio
