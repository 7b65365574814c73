#include "server/web/qr_pictures.hpp"

#include <fmt/format.h>

#include <array>

namespace interlace {

std::string qr_as_svg(const QrCode& code) {
  std::string runs;
  for (int y = 0; y < code.size; ++y) {
    for (int x = 0; x < code.size; ++x) {
      const int start = x;
      while (code.dark(x, y)) ++x;
      if (x > start) runs += fmt::format("M{} {}H{}v1H{}", start, y, x, start);
    }
  }
  return fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
      R"(<path fill="#fff" d="M0 0H{0}V{0}H0"/><path d="{1}"/></svg>)",
      code.size, runs);
}

std::string qr_for_terminal(const QrCode& code) {
  constexpr std::array blocks{" ", "▀", "▄", "█"};
  std::string text;
  for (int y = 0; y < code.size; y += 2) {
    // These two of the 256 colours are beyond a theme's reach.
    text += "\x1b[38;5;16;48;5;231m";
    for (int x = 0; x < code.size; ++x)
      text += blocks.at((code.dark(x, y) ? 1 : 0) + (code.dark(x, y + 1) ? 2 : 0));
    text += "\x1b[0m\n";
  }
  return text;
}

}  // namespace interlace
