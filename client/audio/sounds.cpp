#include "client/audio/sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

struct Note {
  double start = 0;  // seconds
  double length = 0;
  double from = 0;  // hertz, gliding to `to`
  double to = 0;
  double loudness = 0.3;
};

std::vector<Note> arpeggio(std::initializer_list<double> pitches, double step, double length) {
  std::vector<Note> notes;
  for (const double pitch : pitches)
    notes.push_back({step * static_cast<double>(notes.size()), length, pitch, pitch, 0.22});
  return notes;
}

std::vector<Note> notes_of(Sound sound) {
  switch (sound) {
    case Sound::tick: return {{0, 0.035, 880, 880, 0.1}};
    case Sound::accept: return arpeggio({660, 990}, 0.045, 0.09);
    case Sound::move: return {{0, 0.025, 520, 480, 0.07}};
    case Sound::push: return {{0, 0.11, 220, 392, 0.35}};
    case Sound::refused: return {{0, 0.13, 139, 123, 0.3}, {0, 0.13, 147, 131, 0.3}};
    case Sound::lock: return {{0, 0.09, 190, 80, 0.45}};
    case Sound::clear: return arpeggio({523, 659, 784}, 0.05, 0.22);
    case Sound::big_clear: return arpeggio({523, 659, 784, 1047, 1319}, 0.05, 0.3);
    case Sound::out: return {{0, 0.45, 392, 98, 0.35}};
    case Sound::revive: return {{0, 0.3, 262, 784, 0.28}};
    case Sound::count: return {{0, 0.14, 440, 440, 0.3}};
    case Sound::go: return {{0, 0.35, 880, 880, 0.3}};
    case Sound::over: return arpeggio({659, 523, 440, 349}, 0.13, 0.4);
    case Sound::delivery: return arpeggio({784, 1175}, 0.07, 0.25);
    case Sound::loss: return {{0, 0.16, 196, 185, 0.35}, {0.15, 0.3, 147, 110, 0.35}};
    case Sound::reward: return arpeggio({784, 988, 1175, 1568}, 0.07, 0.3);
    case Sound::steal: return {{0, 0.14, 1245, 587, 0.22}};
    case Sound::alarm: return arpeggio({880, 622, 880, 622}, 0.14, 0.16);
    case Sound::chat: return arpeggio({1175, 1568}, 0.06, 0.08);
  }
  return {};
}

}  // namespace

std::vector<std::int16_t> synthesise(Sound sound) {
  std::vector<double> mix;
  for (const Note& note : notes_of(sound)) {
    const auto first = static_cast<std::size_t>(note.start * sample_rate);
    const auto count = static_cast<std::size_t>(note.length * sample_rate);
    mix.resize(std::max(mix.size(), first + count));
    double phase = 0;
    for (std::size_t i = 0; i < count; ++i) {
      const double done = static_cast<double>(i) / static_cast<double>(count);
      phase += 2 * std::numbers::pi * std::lerp(note.from, note.to, done) / sample_rate;
      // It rises over 3 ms and dies away to nothing, so that neither end clicks.
      const double envelope = std::min(1.0, done * note.length / 0.003) * (1 - done) * (1 - done);
      mix[first + i] += note.loudness * envelope *
                        (std::sin(phase) + 0.25 * std::sin(2 * phase) + 0.12 * std::sin(3 * phase));
    }
  }
  std::vector<std::int16_t> samples(mix.size());
  std::ranges::transform(mix, samples.begin(), [](double level) {
    return static_cast<std::int16_t>(std::clamp(level, -1.0, 1.0) * INT16_MAX);
  });
  return samples;
}

std::optional<Sound> sound_of(const Event& event, SeatSet local) {
  const auto for_seats = [&](SeatSet seats, Sound sound) {
    return (seats & local).empty() ? std::nullopt : std::optional{sound};
  };
  return std::visit(
      Overloaded{[&](const Pushed& it) { return for_seats(it.moved | SeatSet{it.seat}, Sound::push); },
                 [&](const Blocked& it) {
                   return for_seats(it.by.empty() && it.crates.empty() ? SeatSet{} : SeatSet{it.seat},
                                    Sound::refused);
                 },
                 [&](const Locked& it) { return for_seats({it.seat}, Sound::lock); },
                 [](const Cleared& it) {
                   return std::optional{it.rows.size() >= 3 ? Sound::big_clear : Sound::clear};
                 },
                 [&](const Delivered& it) { return for_seats(it.by, Sound::delivery); },
                 [](const CrateLost&) { return std::optional{Sound::loss}; },
                 [](const LifeWon&) { return std::optional{Sound::reward}; },
                 [](const StarEarned&) { return std::optional{Sound::reward}; },
                 [&](const Stole& it) { return for_seats({it.seat, it.from}, Sound::steal); },
                 [&](const Assisted& it) { return for_seats({it.seat, it.to}, Sound::accept); },
                 [](const LanesMoved&) { return std::optional{Sound::count}; },
                 [](const SuddenDeath&) { return std::optional{Sound::alarm}; },
                 [&](const WentOut& it) { return for_seats({it.seat}, Sound::out); },
                 [&](const Revived& it) { return for_seats({it.seat}, Sound::revive); },
                 [](const auto&) { return std::optional<Sound>{}; }},
      event);
}

}  // namespace interlace
