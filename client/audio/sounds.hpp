#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "common/base/keyword.hpp"

// What the screens may ask of the speakers.

namespace interlace {

enum class Sound : std::uint8_t {
  tick,
  accept,
  move,
  push,
  refused,
  lock,
  drop,
  clear,
  multi_clear,
  big_clear,
  streak,
  chain,
  steal,
  assist,
  delivery,
  strain,
  heave,
  crack,
  shatter,
  blast,
  gate,
  ram_warning,
  ram,
  winch,
  splash,
  leader,
  level,
  danger,
  second,
  out,
  revive,
  count,
  go,
  loss,
  reward,
  lanes,
  alarm,
  chat,
  over,
  fanfare,
  podium
};

/// As common/content/sound/effects.json names them.
constexpr auto keywords(Sound /*tag*/) {
  return std::to_array<std::string_view>(
      {"tick",        "accept",      "move",      "push",   "refused", "lock",  "drop",
       "clear",       "multi_clear", "big_clear", "streak", "chain",   "steal", "assist",
       "delivery",    "strain",      "heave",     "crack",  "shatter", "blast", "gate",
       "ram_warning", "ram",         "winch",     "splash", "leader",  "level", "danger",
       "second",      "out",         "revive",    "count",  "go",      "loss",  "reward",
       "lanes",       "alarm",       "chat",      "over",   "fanfare", "podium"});
}

struct Cue {
  Sound sound = Sound::tick;
  float pan = 0;  // from -1, the left, to 1
  /// 1 for what concerns the listener. The less, the quieter, and the sooner it is left out of a crowd.
  float nearness = 1;
  int rise = 0;  // steps up the pentatonic scale, as far as an octave

  bool operator==(const Cue&) const = default;
};

enum class Music : std::uint8_t { none, calm, round };

struct Mood {
  Music music = Music::calm;
  float tension = 0;  // from 0 to 1

  bool operator==(const Mood&) const = default;
};

struct Ambience {
  Mood mood;
  int sound_volume = 0;  // from 0 to 100
  int music_volume = 0;

  bool is_muted() const { return sound_volume == 0 && music_volume == 0; }

  bool operator==(const Ambience&) const = default;
};

}  // namespace interlace
