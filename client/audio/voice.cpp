#include "client/audio/voice.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace interlace::audio {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float turn = 0x1p32F;
constexpr auto rate = static_cast<float>(sample_rate);
constexpr auto block_length = static_cast<float>(block_size);
/// An exponential has fallen by 60 dB after so many time constants.
constexpr float constants_to_silence = 7;
constexpr float damping_seconds = 0.07F;
/// Above this a note is modulated less, or it would be shrill.
constexpr float mellow_hertz = 600;

constexpr unsigned table_bits = 13;
using SineTable = std::array<float, 1U << table_bits>;

const SineTable& sine_table() {
  static const SineTable table = [] {
    SineTable made{};
    for (std::size_t i = 0; i < made.size(); ++i)
      made[i] = std::sin(2 * pi * static_cast<float>(i) / static_cast<float>(made.size()));
    return made;
  }();
  return table;
}

/// Whole turns are dropped.
std::uint32_t phase_of(float turns) {
  return static_cast<std::uint32_t>(static_cast<std::int64_t>(turns * turn));
}

}  // namespace

Voice::Voice(const Note& note, float step_seconds, float loudness)
    : instrument_(note.instrument),
      hertz_(440 * std::exp2(static_cast<float>(note.pitch - 69) / 12)),
      held_(static_cast<float>(note.steps) * step_seconds),
      time_(static_cast<float>(-note.step) * step_seconds),
      end_(std::min(constants_to_silence * instrument_.decay,
                    held_ + constants_to_silence * instrument_.release)) {
  // The same power wherever it is.
  const float angle = (std::clamp(note.pan, -1.F, 1.F) + 1) * pi / 4;
  gain_ = {loudness * std::cos(angle), loudness * std::sin(angle)};
}

void Voice::add_to(Block& block) {
  time_ += block_seconds;
  if (time_ <= 0) return;
  const Instrument& it = instrument_;
  const float hertz = hertz_ * std::exp2(it.bend * unsettled_ / 12);
  const auto depth = [&] {
    return std::lerp(it.dull, it.bright, unsettled_) * std::min(1.F, mellow_hertz / hertz_);
  };
  const float depth_before = depth();
  // Never quite nothing, since the processor is slow with the tiniest numbers.
  unsettled_ = std::exp(-std::min(time_ / it.settle, 20.F));
  Wave wave{};
  it.noise > 0 ? make_noise(wave, hertz) : make_tone(wave, hertz, depth_before, depth());

  const float slope = (level_at(time_) - level_) / block_length;
  for (int i = 0; i < block_size; ++i) {
    const float sample = wave[i] * (level_ + slope * static_cast<float>(i));
    block[i].left += sample * gain_.left;
    block[i].right += sample * gain_.right;
  }
  level_ += slope * block_length;
}

void Voice::damp() {
  if (damped_at_) return;
  damped_at_ = time_;
  end_ = std::min(end_, time_ + constants_to_silence * damping_seconds);
}

float Voice::level_at(float time) const {
  if (time >= end_) return 0;
  const float fallen = time / instrument_.decay + std::max(0.F, time - held_) / instrument_.release +
                       (time - damped_at_.value_or(time)) / damping_seconds;
  return instrument_.level * std::min(1.F, time / instrument_.attack) * std::exp(-fallen);
}

void Voice::make_tone(Wave& wave, float hertz, float depth_from, float depth_to) {
  const float* const sine = sine_table().data();
  const std::uint32_t stride = phase_of(hertz / rate);
  const std::uint32_t modulator_stride = phase_of(hertz * instrument_.ratio / rate);
  const float slope = (depth_to - depth_from) / (2 * pi * block_length);
  float depth = depth_from / (2 * pi);
  for (float& sample : wave) {
    const std::uint32_t phase = phase_ + phase_of(depth * sine[modulator_phase_ >> (32 - table_bits)]);
    sample = sine[phase >> (32 - table_bits)];
    phase_ += stride;
    modulator_phase_ += modulator_stride;
    depth += slope;
  }
}

/// White noise with its very top taken off, through a state-variable filter.
void Voice::make_noise(Wave& wave, float hertz) {
  const float tuning = std::tan(pi * std::min(hertz / rate, 0.4F));
  const float width = 1 / instrument_.noise;
  const float scale = 1 / (1 + tuning * (tuning + width));
  auto& [band_state, low_state] = filter_;
  for (float& sample : wave) {
    random_ = random_ * 1664525 + 1013904223;
    float noise = (2 * static_cast<float>(random_) / turn - 1) / 4;
    for (float& last : last_noise_) {
      const float sum = noise + last;
      last = noise;
      noise = sum;
    }
    const float band = scale * (band_state + tuning * (noise - low_state));
    band_state = 2 * band - band_state;
    low_state += 2 * tuning * band;
    sample = band * width;
  }
}

void sound_voices(std::vector<Voice>& voices, Block& block) {
  for (Voice& voice : voices) voice.add_to(block);
  std::erase_if(voices, [](const Voice& voice) { return voice.is_over(); });
}

}  // namespace interlace::audio
