#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "client/audio/mixer.hpp"

namespace interlace::test {

using Samples = std::vector<audio::Stereo>;
using Excerpt = std::span<const audio::Stereo>;

/// A mixer at full volume, and all that has come out of it.
struct Studio {
  explicit Studio(Mood mood = {Music::none}) { set(mood); }

  void set(Mood mood, int effects = 100, int music = 100) { mixer.set({mood, effects, music}); }
  /// Returns the new part, which lasts until the next call.
  Excerpt record(double seconds);

  audio::Mixer mixer;
  Samples samples;
};

float peak_of(Excerpt samples);
/// The root mean square of each side.
audio::Stereo level_of(Excerpt samples);
/// About the height of the greatest jump. No instrument reaches the top of the spectrum, and a jump does.
float click_in(Excerpt samples);
void write_wav(const std::filesystem::path& file, Excerpt samples);

}  // namespace interlace::test
