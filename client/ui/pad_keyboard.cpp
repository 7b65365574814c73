#include "client/ui/pad_keyboard.hpp"

#include "client/ui/widgets.hpp"

namespace interlace {
namespace {

constexpr int key_columns = 12;
constexpr int letter_rows = 4;
constexpr std::string_view small_keys = "1234567890.:abcdefghijklmnopqrstuvwxyz-_,!?@#/[]";
constexpr std::string_view capital_keys = "1234567890.:ABCDEFGHIJKLMNOPQRSTUVWXYZ$%&*()=;+'";
/// The last row: capitals, space, delete, done.
constexpr int wide_keys = 4;

InputEvent typed(char character) {
  return {.kind = InputEvent::Kind::text, .character = static_cast<char32_t>(character)};
}

InputEvent pressed(std::string key) {
  return {.kind = InputEvent::Kind::press, .key = std::move(key)};
}

}  // namespace

std::optional<InputEvent> PadKeyboard::translate(const InputEvent& event) {
  const int stride = row_ == letter_rows ? key_columns / wide_keys : 1;
  switch (nav_of(event)) {
    case Nav::up: row_ = (row_ + letter_rows) % (letter_rows + 1); break;
    case Nav::down: row_ = (row_ + 1) % (letter_rows + 1); break;
    case Nav::left: col_ = (col_ + key_columns - stride) % key_columns; break;
    case Nav::right: col_ = (col_ + stride) % key_columns; break;
    case Nav::accept: return press();
    case Nav::back: closed_ = true; break;
    default: break;
  }
  return std::nullopt;
}

std::optional<InputEvent> PadKeyboard::press() {
  if (row_ < letter_rows) return typed((capitals_ ? capital_keys : small_keys)[row_ * key_columns + col_]);
  switch (col_ * wide_keys / key_columns) {
    case 0: capitals_ = !capitals_; return std::nullopt;
    case 1: return typed(' ');
    case 2: return pressed("Backspace");
    default: closed_ = true; return pressed("Enter");
  }
}

void PadKeyboard::draw(Ui& ui, const Rect& field) const {
  Rect screen = ui.canvas.bounds().inset(16);
  const Rect half = field.centre().y > screen.centre().y ? screen.cut_top(262) : screen.cut_bottom(262);
  Rect rest = half.centred(680, half.h);
  ui.canvas.rounded(rest, 14, palette::panel);
  ui.canvas.frame(rest, 14, 2, palette::edge);
  rest = rest.inset(14);
  const auto key = [&](const Rect& area, std::string_view label, bool focused) {
    draw_control(ui, area, focused);
    ui.canvas.text(label, area, {text_size::large, palette::text, Align::centre, true});
  };
  for (int row = 0; row < letter_rows; ++row) {
    const Rect line = rest.cut_top(42, 6);
    for (int col = 0; col < key_columns; ++col) {
      key(line.column(col, key_columns, 6),
          (capitals_ ? capital_keys : small_keys).substr(row * key_columns + col, 1),
          row == row_ && col == col_);
    }
  }
  const std::array labels{ui.tr("Capitals"), ui.tr("Space"), ui.tr("Delete"), ui.tr("Done")};
  for (int index = 0; index < wide_keys; ++index) {
    key(rest.column(index, wide_keys, 6), labels[index],
        row_ == letter_rows && index == col_ * wide_keys / key_columns);
  }
}

}  // namespace interlace
