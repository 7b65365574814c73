#include "client/audio/mixer.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace interlace::audio {
namespace {

constexpr std::size_t most_voices = 192;
constexpr float most_bustle = 8;
constexpr float volume_change_seconds = 0.04F;
constexpr float limiter_recovery_seconds = 0.5F;
constexpr double rest_after_jingle = 0.6;
constexpr std::array pentatonic{0, 2, 4, 7, 9, 12};

/// Multiplies the block by a gain that goes in a line to `wanted`.
void amplify(Block& block, float& gain, float wanted) {
  const float slope = (wanted - gain) / block_size;
  for (Stereo& sample : block) {
    gain += slope;
    sample = {sample.left * gain, sample.right * gain};
  }
  gain = wanted;
}

void apply_volume(Block& block, float& gain, int volume) {
  constexpr float most = block_seconds / volume_change_seconds;
  amplify(block, gain, std::clamp(static_cast<float>(volume) / 100, gain - most, gain + most));
}

/// The greatest gain, up to 1, that keeps the block under the ceiling.
float headroom_of(const Block& block) {
  float peak = ceiling;
  for (const Stereo& sample : block) peak = std::max({peak, std::abs(sample.left), std::abs(sample.right)});
  return ceiling / peak;
}

}  // namespace

Mixer::Mixer() {
  phrase_of(Sound::tick);  // reads them all, ahead of need
  voices_.reserve(most_voices);
}

void Mixer::set(const Ambience& ambience) {
  ambience_ = ambience;
  // With nothing to fade, the next sound has its whole attack.
  if (voices_.empty()) sound_gain_ = static_cast<float>(ambience.sound_volume) / 100;
}

bool Mixer::play(const Cue& cue) {
  const Phrase& phrase = phrase_of(cue.sound);
  if (!admits(cue, phrase)) return false;
  if (phrase.is_jingle()) {
    for (Voice& voice : now_ < jingle_ends_ ? std::span{voices_} : std::span<Voice>{}) voice.damp();
    jingle_ends_ = now_ + phrase.seconds() + rest_after_jingle;
  }
  for (Note note : phrase.notes) {
    note.pitch += pentatonic[std::clamp(cue.rise, 0, static_cast<int>(pentatonic.size()) - 1)];
    note.pan = cue.pan;
    voices_.emplace_back(note, phrase.step_seconds, cue.nearness);
  }
  return true;
}

void Mixer::fill(std::span<Stereo> samples) {
  for (Stereo& sample : samples) {
    if (taken_ == block_size) {
      limit(mix());
      taken_ = 0;
    }
    sample = ready_[taken_++];
  }
}

bool Mixer::admits(const Cue& cue, const Phrase& phrase) {
  const bool is_own = cue.nearness >= 1;
  double& free_at = free_at_[static_cast<int>(cue.sound)][is_own ? 0 : 1];
  if (ambience_.sound_volume == 0 || now_ < free_at) return false;
  if (!phrase.is_jingle() && voices_.size() + phrase.notes.size() > most_voices) return false;
  if (!is_own && bustle_ >= most_bustle * cue.nearness) return false;
  // A held key asks thirty times a second, which would be a buzz.
  free_at = now_ + std::max(0.05F, phrase.seconds() * (is_own ? 0.5F : 2));
  if (!is_own) ++bustle_;
  return true;
}

Block Mixer::mix() {
  now_ += block_seconds;
  bustle_ = std::max(0.F, bustle_ - (bustle_ + 0.01F) * block_seconds);
  const bool has_music = ambience_.music_volume > 0 && now_ >= jingle_ends_;
  Block block = band_.next_block(has_music ? ambience_.mood : Mood{Music::none});
  apply_volume(block, music_gain_, ambience_.music_volume);
  Block sounds{};
  sound_voices(voices_, sounds);
  apply_volume(sounds, sound_gain_, ambience_.sound_volume);
  for (int i = 0; i < block_size; ++i) {
    block[i].left += sounds[i].left;
    block[i].right += sounds[i].right;
  }
  return block;
}

/// The gain is down before a peak comes, so no wave is ever cut.
void Mixer::limit(const Block& coming) {
  ready_ = std::exchange(held_, coming);
  const float recovered = limiter_gain_ + block_seconds / limiter_recovery_seconds;
  amplify(ready_, limiter_gain_, std::min({recovered, headroom_of(ready_), headroom_of(held_)}));
}

}  // namespace interlace::audio
