#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "client/audio/hall.hpp"
#include "client/audio/voice.hpp"

namespace interlace::audio {

/// Plays the themes. The tempo follows the tension smoothly, and parts come and go at the bar lines.
class Band {
 public:
  Band();

  Block next_block(Mood mood);
  /// The bar of that theme which is being played, or would be next.
  std::size_t bar_of(Music music) const { return bars_[static_cast<int>(music)]; }

 private:
  void change_to(Mood mood);
  void play_step(const Theme& theme, float step_seconds);

  Music music_ = Music::none;
  Music last_heard_ = Music::none;
  std::array<std::size_t, 3> bars_{};  // by Music
  int step_ = 0;
  float to_next_step_ = 0;  // seconds
  float tension_ = 0;
  float bar_tension_ = 0;
  std::vector<Voice> voices_;
  Hall hall_;
};

}  // namespace interlace::audio
