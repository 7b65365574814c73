#pragma once

#include <cstdint>

#include "client/draw/canvas/geometry.hpp"
#include "common/base/keyword.hpp"
#include "common/game/action.hpp"
#include "common/game/seat.hpp"
#include "common/game/standing.hpp"

namespace interlace {

/// Pictures that are worked out at the size at which they are shown, so that they are sharp at any density.
enum class Sprite : std::uint8_t {
  // The seats' marks.
  disc,
  triangle,
  bar,
  diamond,
  plus,
  star,
  ring,
  cross,
  // The rest.
  tile,
  arrow_left,
  arrow_right,
  arrow_up,
  arrow_down,
  turn_cw,
  turn_ccw,
  back,
  forward,
  check,
  lock,
  play,
  pause,
  bot,
  crown,
  muted,
  brace,
  sun,
  moon,
  heart,
  broken_heart,
  bolt,
  flame,
  link,
  burst
};

/// As the catalogue names them.
constexpr auto keywords(Sprite /*tag*/) {
  return std::to_array<std::string_view>(
      {"disc",         "triangle", "bar",        "diamond",     "plus",     "star",       "ring",
       "cross",        "tile",     "arrow_left", "arrow_right", "arrow_up", "arrow_down", "turn_cw",
       "turn_ccw",     "back",     "forward",    "check",       "lock",     "play",       "pause",
       "bot",          "crown",    "muted",      "brace",       "sun",      "moon",       "heart",
       "broken_heart", "bolt",     "flame",      "link",        "burst"});
}
static_assert(keyword_of(Sprite::burst) == "burst");

/// With the eight colours, eight marks give each of the 64 seats a look of its own.
inline Sprite seat_mark(Seat seat) {
  constexpr int marks = 8;
  return static_cast<Sprite>((seat + seat / marks) % marks);
}

inline Sprite team_mark(Team team) {
  return team == 0 ? Sprite::sun : Sprite::moon;
}

/// The arrow that shows which way the action moves a piece.
Sprite arrow_of(Action action);

/// Whether the sprite covers a point of the square from (-1, -1), its top left, to (1, 1).
bool sprite_covers(Sprite sprite, Vec at);
/// How bright it is there, from 0 to 1.
float sprite_shade(Sprite sprite, Vec at);

}  // namespace interlace
