#include <ranges>

#include "client/screens/match/match_context.hpp"
#include "client/ui/widgets.hpp"
#include "common/text.hpp"

namespace interlace {

void draw_chat_lines(Ui& ui, const Rect& area, const Match& match, Duration age) {
  Canvas& canvas = ui.canvas;
  const TextStyle words{14};
  const float line = Canvas::line_height(words);
  Rect rest = area;
  rest.w = std::max(rest.w, 40.F);
  canvas.clipped(area, [&] {
    for (const auto& [chat, at] : std::views::reverse(match.chat())) {
      if (rest.h < line || ui.now - at > age) break;
      const TextStyle name{14,
                           chat.seat ? mixed(seat_color(*chat.seat), palette::white, 0.25F) : palette::dim,
                           Align::left, true};
      const float indent = canvas.width_of(chat.from, name) + 8;
      // The name is drawn by itself, so that no text can pass for another's line.
      const bool beside = indent + canvas.width_of(chat.text, words) <= rest.w;
      const auto lines = canvas.wrap(chat.text, beside ? rest.w : rest.w - 12, words);
      for (const std::string& text : std::views::reverse(lines)) {
        if (rest.h < line) return;
        const Rect place = rest.cut_bottom(line);
        canvas.text(text, place.moved({beside ? indent : 10, 0}), words);
        if (beside) canvas.text(chat.from, place, name);
      }
      if (!beside && rest.h >= line) canvas.text(chat.from, rest.cut_bottom(line), name);
    }
  });
}

bool show_chat_field(Ui& ui, const Rect& area, MatchContext& context) {
  const FieldStyle style{.placeholder = ui.tr("Press / to chat"), .most = max_chat_length, .size = 15};
  if (!field(ui, area, chat_field, context.chat_draft, style)) return false;
  const std::string text = trimmed(std::exchange(context.chat_draft, {}));
  if (!text.empty()) context.match.send(Say{text});
  ui.focus.reset();
  return true;
}

}  // namespace interlace
