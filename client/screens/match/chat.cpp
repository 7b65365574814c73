#include "client/screens/match/chat.hpp"

#include <ranges>

#include "client/input/player_input.hpp"
#include "client/languages/labels.hpp"
#include "client/ui/widgets.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr const char* chat_field = "chat";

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
  // Each line has a ground of its own, since a harbour's sun may be behind it.
  const auto next_line = [&](float width) {
    const Rect place = rest.cut_bottom(line).inset(tight_gap, 0);
    canvas.rounded({rest.x, place.y, width + 2 * tight_gap, line}, tight_gap, faded(palette::night, 0.85F));
    return place;
  };
  if (const float width = indent + canvas.width_of(said, words); width + 2 * tight_gap <= rest.w) {
    const Rect place = next_line(width);
    canvas.text(from, place, name);
    canvas.text(said, place.moved({indent, 0}), words);
    return;
  }
  const auto lines = canvas.wrap(said, rest.w - 12 - 2 * tight_gap, words);
  for (const std::string& text : std::views::reverse(lines)) {
    if (rest.h >= line) canvas.text(text, next_line(canvas.width_of(text, words) + 10).moved({10, 0}), words);
  }
  if (rest.h >= line) canvas.text(from, next_line(canvas.width_of(from, name)), name);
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

std::string chat_key(const Keymap& keymap, const Lineup& lineup) {
  const InputEvent press{.kind = InputEvent::Kind::press, .key = "Slash"};
  return binding_of(press, lineup.layouts(), keymap.controls()) ? "/" : keymap.label(press.key);
}

void ChatField::open(Focus& focus) {
  open_ = true;
  focus.move_to(chat_field);
  // The next key may come before the field has been laid out.
  focus.typing = true;
}

void ChatField::show(Ui& ui, const Rect& area) {
  const Translator& tr = ui.tr;
  // It stays for one who may not speak, or what they type after its key would be played.
  const std::string refusal = match_->view().chat ? tr("The host has muted you") : tr("The chat is off");
  const std::string invitation = tr("Press {} to chat", chat_key(ui.keymap, match_->lineup()));
  const FieldStyle style{.placeholder = match_->may(Right::chat) ? invitation : refusal,
                         .most = max_chat_length};
  if (!field(ui, area, chat_field, draft_, style)) return;
  std::string text = trimmed(std::exchange(draft_, {}));
  if (!text.empty()) match_->say(std::move(text));
  open_ = false;
  ui.focus.reset();
}

void ChatField::follow(const Focus& focus) {
  if (focus.id != chat_field) open_ = false;
}

void ChatField::carry_over(const Focus& focus) {
  // One who has only come upon it with the arrows has not opened it.
  if (focus.id == chat_field && (!focus.by_keys || !draft_.empty())) open_ = true;
}

}  // namespace interlace
