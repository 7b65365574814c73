#include "tests/client/listening.hpp"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <fstream>

namespace interlace::test {
namespace {

/// The peak of what is above about 21 kHz.
float treble_peak_of(Excerpt samples) {
  constexpr int sections = 8;
  std::array<double, sections> states{};
  double* const state = states.data();
  double peak = 0;
  for (const auto [left, right] : samples) {
    double value = left + right;
    for (int section = 0; section < sections; ++section) {
      const double next = value - 0.6 * state[section];
      value = next - state[section];
      state[section] = next;
    }
    peak = std::max(peak, std::abs(value));
  }
  return static_cast<float>(peak);
}

}  // namespace

Excerpt Studio::record(double seconds) {
  const std::size_t first = samples.size();
  samples.resize(first + static_cast<std::size_t>(seconds * audio::sample_rate));
  mixer.fill(std::span{samples}.subspan(first));
  return std::span{samples}.subspan(first);
}

float peak_of(Excerpt samples) {
  float peak = 0;
  for (const auto [left, right] : samples) {
    if (std::isnan(left + right)) return INFINITY;
    peak = std::max({peak, std::abs(left), std::abs(right)});
  }
  return peak;
}

audio::Stereo level_of(Excerpt samples) {
  audio::Stereo sum;
  for (const auto [left, right] : samples) sum = {sum.left + left * left, sum.right + right * right};
  const auto count = static_cast<float>(samples.size());
  return {std::sqrt(sum.left / count), std::sqrt(sum.right / count)};
}

float click_in(Excerpt samples) {
  return treble_peak_of(samples) / treble_peak_of(Samples(50, {1, 1}));
}

void write_wav(const std::filesystem::path& file, Excerpt samples) {
  std::ofstream out{file, std::ios::binary};
  out.exceptions(std::ios::failbit | std::ios::badbit);
  const auto put = [&](std::int64_t number, int bytes) {
    for (int byte = 0; byte < bytes; ++byte) out.put(static_cast<char>(number >> (8 * byte)));
  };
  const std::int64_t size = 4 * std::ssize(samples);
  out << "RIFF";
  put(36 + size, 4);
  out << "WAVEfmt ";
  // The length of this part; plain samples; two channels; samples and bytes a second; bytes and bits in one.
  for (const auto& [number, bytes] : {std::pair{16, 4},
                                      {1, 2},
                                      {2, 2},
                                      {audio::sample_rate, 4},
                                      {4 * audio::sample_rate, 4},
                                      {4, 2},
                                      {16, 2}})
    put(number, bytes);
  out << "data";
  put(size, 4);
  for (const auto [left, right] : samples) {
    for (const float side : {left, right}) put(std::lround(side * INT16_MAX), 2);
  }
}

}  // namespace interlace::test
