#pragma once

#include <array>
#include <span>
#include <vector>

#include "client/audio/band.hpp"

namespace interlace::audio {

/// No sample is greater.
inline constexpr float ceiling = 0.89F;

/// All that is heard, as samples. It has no clock but the samples that are taken, and no lock.
class Mixer {
 public:
  Mixer();

  void set(const Ambience& ambience);
  /// False if the cue is left out, because the same has only just sounded or too much else has.
  bool play(const Cue& cue);
  void fill(std::span<Stereo> samples);
  /// Whether both volumes are 0, and the sound has faded to that.
  bool has_faded_out() const { return ambience_.is_muted() && sound_gain_ == 0 && music_gain_ == 0; }

 private:
  bool admits(const Cue& cue, const Phrase& phrase);
  Block mix();
  void limit(const Block& coming);

  Ambience ambience_;
  double now_ = 0;  // seconds
  Band band_;
  std::vector<Voice> voices_;
  std::array<std::array<double, 2>, keyword_count<Sound>> free_at_{};  // the listener's own, and the crowd's
  float bustle_ = 0;  // about how many of the crowd's cues sounded in the last second
  double jingle_ends_ = 0;
  float sound_gain_ = 0;
  float music_gain_ = 0;

  Block held_{};  // for the limiter to look ahead
  float limiter_gain_ = 1;
  Block ready_{};
  int taken_ = block_size;  // of that
};

}  // namespace interlace::audio
