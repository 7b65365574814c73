#include "client/audio/band.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlace::audio {
namespace {

/// From one theme's end to the next one's start.
constexpr float breath_seconds = 0.5F;
/// From no tension to the most, and back.
constexpr float tightening_seconds = 3;
constexpr float easing_seconds = 10;
/// A theme that comes back begins at its next pair of passages, so that no two rounds start alike.
constexpr std::size_t bars_between_entries = 16;
constexpr std::size_t usual_voices = 128;

}  // namespace

Band::Band() {
  // Both now, since the thread that makes the sound has no time to read a score.
  theme_of(Music::calm);
  voices_.reserve(usual_voices);
}

Block Band::next_block(Mood mood) {
  if (mood.music != music_) change_to(mood);
  if (music_ != Music::none) {
    tension_ += std::clamp(mood.tension - tension_, -block_seconds / easing_seconds,
                           block_seconds / tightening_seconds);
    if (to_next_step_ <= 0) {
      const Theme& theme = theme_of(music_);
      const float step_seconds = 60.F / steps_per_beat / std::lerp(theme.slowest, theme.fastest, tension_);
      play_step(theme, step_seconds);
      to_next_step_ += step_seconds;
    }
    to_next_step_ -= block_seconds;
  }
  Block block{};
  sound_voices(voices_, block);
  hall_.reverberate(block);
  return block;
}

void Band::change_to(Mood mood) {
  for (Voice& voice : voices_) voice.damp();
  to_next_step_ = voices_.empty() ? 0 : breath_seconds;
  music_ = mood.music;
  tension_ = mood.tension;
  step_ = 0;
  // After a pause it takes up the same bar.
  if (music_ == Music::none || std::exchange(last_heard_, music_) == music_) return;
  std::size_t& bar = bars_[static_cast<int>(music_)];
  bar = (bar + bars_between_entries - 1) / bars_between_entries * bars_between_entries %
        theme_of(music_).bars.size();
}

void Band::play_step(const Theme& theme, float step_seconds) {
  std::size_t& bar = bars_[static_cast<int>(music_)];
  if (step_ == 0) bar_tension_ = tension_;
  // Notes on the beat are a little stronger, as a player's would be.
  const float loudness = step_ % steps_per_beat == 0 ? 1 : 0.85F;
  for (const auto* notes : {&theme.bars[bar].melody, &theme.bars[bar].backing}) {
    for (Note note : *notes) {
      if (std::exchange(note.step, 0) == step_ && bar_tension_ >= note.from && bar_tension_ < note.until)
        voices_.emplace_back(note, step_seconds, loudness);
    }
  }
  step_ = (step_ + 1) % steps_per_bar;
  if (step_ == 0) bar = (bar + 1) % theme.bars.size();
}

}  // namespace interlace::audio
