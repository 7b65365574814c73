#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/game/event.hpp"

namespace interlace {

enum class Sound : std::uint8_t {
  tick,
  accept,
  move,
  push,
  refused,
  lock,
  clear,
  big_clear,
  out,
  revive,
  count,
  go,
  over,
  delivery,
  loss,
  reward,
  steal,
  alarm,
  chat
};

inline constexpr int sound_count = static_cast<int>(Sound::chat) + 1;
inline constexpr unsigned sample_rate = 44100;

/// Mono samples.
std::vector<std::int16_t> synthesise(Sound sound);

/// What an event sounds like to those who steer `local`. Strangers' locks and pushes are silent, or a crowd
/// would be a din.
std::optional<Sound> sound_of(const Event& event, SeatSet local);

}  // namespace interlace
