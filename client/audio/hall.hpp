#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "client/audio/block.hpp"

namespace interlace::audio {

/// Reverberation: four delays that feed one another, and lose the treble first.
class Hall {
 public:
  void reverberate(Block& block);

 private:
  struct Delay {
    std::vector<float> samples;
    std::size_t next = 0;
    float dulled = 0;
  };

  // Primes, so that their echoes do not line up.
  std::array<Delay, 4> delays_{Delay{std::vector<float>(1601)}, Delay{std::vector<float>(2203)},
                               Delay{std::vector<float>(2801)}, Delay{std::vector<float>(3517)}};
  float rumble_ = 0;
};

}  // namespace interlace::audio
