#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/audio/block.hpp"
#include "client/audio/music.hpp"

namespace interlace::audio {

/// One note, sounding. It rises from silence and dies away to it, so it cannot click.
class Voice {
 public:
  /// It begins `note.step` steps from now.
  Voice(const Note& note, float step_seconds, float loudness);

  void add_to(Block& block);
  /// Ends it early, and gently.
  void damp();
  bool is_over() const { return time_ >= end_; }

 private:
  using Wave = std::array<float, block_size>;

  float level_at(float time) const;
  void make_tone(Wave& wave, float hertz, float depth_from, float depth_to);
  void make_noise(Wave& wave, float hertz);

  Instrument instrument_;
  float hertz_;
  float held_;  // seconds
  float time_;  // since it began
  float end_;
  std::optional<float> damped_at_;
  Stereo gain_;
  float level_ = 0;
  float unsettled_ = 1;
  std::uint32_t phase_ = 0;  // a turn is the whole range
  std::uint32_t modulator_phase_ = 0;
  std::uint32_t random_ = 1;
  std::array<float, 4> last_noise_{};
  std::array<float, 2> filter_{};
};

/// Adds each voice to the block, and drops those that are over.
void sound_voices(std::vector<Voice>& voices, Block& block);

}  // namespace interlace::audio
