#include "client/ui/widgets.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

/// A line of text, split at the caret.
struct Editing {
  std::u32string before;
  std::u32string after;

  void insert(std::string_view typed, int most) {
    const auto room = std::max<std::ptrdiff_t>(0, most - std::ssize(before) - std::ssize(after));
    before += to_utf32(printable(typed)).substr(0, room);
  }
  // In code points. A flag or a joined emoji is one step.
  std::size_t step_back() const { return graphemes_of(before).back().size(); }
  std::size_t step_on() const { return graphemes_of(after).front().size(); }

  void move_caret(std::size_t to) {
    const std::u32string whole = before + after;
    before = whole.substr(0, to);
    after = whole.substr(before.size());
  }
};

bool is_shortcut(const Ui& ui, std::string_view letter) {
  return ui.event.control && ui.keymap.shortcut(ui.event.key) == letter;
}

bool is_paste(const Ui& ui) {
  return is_shortcut(ui, "V") || (ui.event.key == "Insert" && ui.event.shift);
}

/// Ctrl+A selects the whole line, and the next edit replaces it.
void follow_selection(Ui& ui, Editing& line, bool clicked) {
  const InputEvent& event = ui.event;
  bool& selected = ui.focus.all_selected;
  const bool pressed = event.kind == InputEvent::Kind::press && event.device == keyboard;
  if (pressed && is_shortcut(ui, "A")) {
    selected = true;
    line.move_caret(std::u32string::npos);
    return;
  }
  if (!selected) return;
  const bool types =
      event.kind == InputEvent::Kind::text && !printable(to_utf8({&event.character, 1})).empty();
  if (types || (pressed && (is_paste(ui) || event.key == "Backspace" || event.key == "Delete"))) {
    line = {};
  } else if (ui.take(Nav::left)) {
    line.move_caret(0);
  } else if (!ui.take(Nav::right) && !clicked && !(pressed && (event.key == "Home" || event.key == "End"))) {
    return;
  }
  selected = false;
}

void edit(Ui& ui, Editing& line, int most) {
  const InputEvent& event = ui.event;
  if (event.kind == InputEvent::Kind::text) line.insert(to_utf8({&event.character, 1}), most);
  if (event.kind != InputEvent::Kind::press || event.device != keyboard) return;
  if (is_paste(ui)) {
    line.insert(trimmed(ui.devices.clipboard()), most);
  } else if (event.key == "Backspace" && !line.before.empty()) {
    line.before.resize(event.control ? 0 : line.before.size() - line.step_back());
  } else if (event.key == "Delete" && !line.after.empty()) {
    line.after.erase(0, line.step_on());
  } else if (event.key == "Home" || event.key == "End") {
    line.move_caret(event.key == "Home" ? 0 : std::u32string::npos);
  } else if (!line.before.empty() && ui.take(Nav::left)) {
    line.move_caret(line.before.size() - line.step_back());
  } else if (!line.after.empty() && ui.take(Nav::right)) {
    line.move_caret(line.before.size() + line.step_on());
  }
}

}  // namespace

bool field(Ui& ui, const Rect& area, const std::string& id, std::string& text, const FieldStyle& style) {
  const Ui::Hit hit = ui.item(id, area, {style.preferred, true});
  Editing line{to_utf32(text), {}};
  if (hit.focused) {
    line.move_caret(line.before.size() - std::min(line.before.size(), ui.focus.after_caret));
    follow_selection(ui, line, hit.clicked);
    edit(ui, line, style.most);
    ui.focus.after_caret = line.after.size();
    const std::string edited = to_utf8(line.before + line.after);
    if (edited != text) ui.focus.chosen = true;
    text = edited;
  }

  Canvas& canvas = ui.canvas;
  canvas.rounded(area, control_radius, palette::night);
  canvas.frame(area, control_radius, hit.focused ? 2 : 1, hit.focused ? palette::white : palette::edge);
  const Rect inner = area.inset(style.size * 0.6F, 0);
  const auto shown = [&](const std::u32string& part) {
    return to_utf8(style.secret ? std::u32string(part.size(), U'•') : part);
  };
  const TextStyle letters{style.size};
  if (text.empty()) canvas.text(style.placeholder, inner.moved({2, 0}), {style.size, palette::faint});
  if (hit.focused) {
    const float caret = canvas.width_of(shown(line.before), letters);
    const float left = inner.x - std::max(0.F, caret - inner.w + 2);
    canvas.clipped(inner, [&] {
      if (ui.focus.all_selected)
        canvas.fill(Rect{left, inner.y, caret, inner.h}.centred(caret, style.size * 1.4F),
                    faded(palette::accent, 0.4F));
      canvas.text(shown(line.before + line.after), {left, inner.y, 1e5F, inner.h}, letters);
    });
    canvas.fill({left + caret, inner.centre().y - style.size * 0.6F, 2, style.size * 1.2F}, palette::accent);
  } else {
    canvas.text(shown(line.before), inner, letters);
  }

  if (!hit.activated || hit.clicked) return false;
  ui.focus.wants_pad_keyboard = ui.event.device != keyboard;
  return !ui.focus.wants_pad_keyboard;
}

}  // namespace interlace
