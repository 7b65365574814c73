#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/game/seat.hpp"
#include "common/game/standing.hpp"

namespace interlace {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  bool operator==(const Color&) const = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex)};
}

constexpr Color faded(Color color, float opacity) {
  color.a = static_cast<std::uint8_t>(static_cast<float>(color.a) * std::clamp(opacity, 0.F, 1.F));
  return color;
}

constexpr Color mixed(Color from, Color to, float share) {
  const auto mix = [share](float a, float b) { return static_cast<std::uint8_t>(a + (b - a) * share); };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

namespace palette {

inline constexpr Color white = rgb(0xFFFFFF);
inline constexpr Color black = rgb(0x000000);
/// The outline of everything that is drawn.
inline constexpr Color ink = rgb(0x14202E);
inline constexpr Color sky = rgb(0x1F2F52);
inline constexpr Color night = rgb(0x0E1724);
inline constexpr Color well = rgb(0x0B1320);
inline constexpr Color panel = rgb(0x1B2B42);
inline constexpr Color control = rgb(0x2B4466);
inline constexpr Color control_lit = rgb(0x375782);
inline constexpr Color edge = rgb(0x4A6890);
inline constexpr Color text = rgb(0xFFF6E0);
inline constexpr Color dim = rgb(0xC2D0E2);
inline constexpr Color faint = rgb(0xA2B4CC);
inline constexpr Color accent = rgb(0xFFC23C);
inline constexpr Color good = rgb(0x3DDCAE);
inline constexpr Color bad = rgb(0xFF7070);

inline constexpr Color wood = rgb(0xB9793F);
inline constexpr Color gold = rgb(0xFFD23F);
inline constexpr Color flame = rgb(0xFF8A3C);
inline constexpr Color unowned = rgb(0x7C8CAA);
inline constexpr Color rope = rgb(0xFFF3D6);
inline constexpr Color steel = rgb(0xC5D0DE);
inline constexpr Color glass = rgb(0xB5F0FA);
inline constexpr Color spray = rgb(0x7CC4E8);
/// Of crates' labels. Letters tell them apart too.
inline constexpr std::array docks{rgb(0xFF8A5C), rgb(0x5CD6FF), rgb(0xC9A0FF),
                                  rgb(0xB6F05A), rgb(0xFF8AD0), rgb(0xFFE66B)};

inline constexpr Color classic_border = rgb(0x0000FF);
inline constexpr Color classic_falling = rgb(0xFF0000);
inline constexpr Color classic_settled = rgb(0xFFFF00);
inline constexpr Color classic_over = rgb(0x808080);

/// Hues that the common kinds of colour blindness keep apart, and that differ in lightness too.
inline constexpr std::array seats{rgb(0xF5A800), rgb(0x56B4E9), rgb(0x00B386), rgb(0xE58BC0),
                                  rgb(0xF5EC5B), rgb(0x4A6CF0), rgb(0xE8590C), rgb(0xE4E6F2)};
/// For one who plays alone, in the order of the set's shapes.
inline constexpr std::array shapes{rgb(0xFF5D73), rgb(0x2FD4E8), rgb(0x8BE04A), rgb(0xA974FF), rgb(0xFF9F2E),
                                   rgb(0xFF7AD9), rgb(0x4D8DFF), rgb(0xFFE14D), rgb(0x2EE6A8)};

}  // namespace palette

inline Color seat_color(Seat seat) {
  return palette::seats[seat % palette::seats.size()];
}

inline Color shape_color(int shape) {
  return palette::shapes[shape % palette::shapes.size()];
}

inline Color team_color(Team team) {
  return team == 0 ? rgb(0xFF9F43) : rgb(0x6FB7FF);
}

}  // namespace interlace
