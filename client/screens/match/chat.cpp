#include <ranges>

#include "client/languages/labels.hpp"
#include "client/screens/match/match_context.hpp"

namespace interlace {
namespace {

/// Cuts what it needs off the bottom of the area, as far as that goes.
void draw_chat_line(Ui& ui, Rect& rest, const Chat& chat) {
  Canvas& canvas = ui.canvas;
  const std::string from = speaker_label(ui.tr, chat);
  const std::string said = text_of(ui.tr, chat);
  const TextStyle words{text_size::note};
  const float line = Canvas::line_height(words);
  // The name is drawn by itself, so that no text can pass for another's line.
  const TextStyle name{text_size::note,
                       chat.seat ? mixed(seat_color(*chat.seat), palette::white, 0.25F) : palette::dim,
                       Align::left, true};
  const float indent = canvas.width_of(from, name) + 8;
  if (indent + canvas.width_of(said, words) <= rest.w) {
    const Rect place = rest.cut_bottom(line);
    canvas.text(from, place, name);
    canvas.text(said, place.moved({indent, 0}), words);
    return;
  }
  const auto lines = canvas.wrap(said, rest.w - 12, words);
  for (const std::string& text : std::views::reverse(lines)) {
    if (rest.h >= line) canvas.text(text, rest.cut_bottom(line).moved({10, 0}), words);
  }
  if (rest.h >= line) canvas.text(from, rest.cut_bottom(line), name);
}

}  // namespace

void draw_chat_lines(Ui& ui, const Rect& area, const Match& match, Duration age) {
  Rect rest = area;
  ui.canvas.clipped(area, [&] {
    for (const auto& [chat, at] : std::views::reverse(match.chat())) {
      if (rest.h < 20 || ui.now - at > age) break;
      draw_chat_line(ui, rest, chat);
    }
  });
}

}  // namespace interlace
