#include <numeric>

#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/ui/widgets.hpp"

namespace interlace {
namespace {

bool is_offered(Action action, const Rules& rules) {
  return (action != Action::drop || rules.hard_drop) && (action != Action::hold || rules.hold) &&
         (action != Action::up || rules.max_lifts != 0);
}

constexpr float gap_between_keycaps = 2;

/// A control's caption and keys, and the width that they need.
struct KeyCell {
  Action action = Action::left;
  Keys keys;
  std::vector<float> widths;  // of each key
  float caption_width = 0;

  float keys_width() const { return std::accumulate(widths.begin(), widths.end(), 0.F); }
  float width() const { return std::max(caption_width, keys_width()); }
};

bool is_missing_on_laptops(std::string_view key) {
  return key == "PageUp" || key == "PageDown" || key == "End";
}

std::vector<KeyCell> key_cells(Ui& ui, std::span<const Action> actions, Layout layout, bool both) {
  std::vector<KeyCell> cells;
  for (const Action action : actions) {
    KeyCell& cell =
        cells.emplace_back(KeyCell{action, ui.keymap.controls().keys({layout, control_of(action)})});
    if (!both && cell.keys.size() > 1) cell.keys = {cell.keys[is_missing_on_laptops(cell.keys[0]) ? 1 : 0]};
    cell.caption_width = ui.canvas.width_of(label_of(ui.tr, action), {text_size::caption});
    for (const std::string& key : cell.keys)
      cell.widths.push_back(std::max(
          20.F, 8 + ui.canvas.width_of(ui.keymap.label(key, device_of(layout)), {.size = 11, .bold = true})));
  }
  return cells;
}

float width_of_all(const std::vector<KeyCell>& cells) {
  return std::accumulate(cells.begin(), cells.end(), 0.F,
                         [](float sum, const KeyCell& it) { return sum + it.width(); });
}

/// The least width of a cell at which all together fill the room, so that they are as equal as they can be.
float even_width(const std::vector<KeyCell>& cells, float room) {
  float even = room / real(cells.size());
  for (std::size_t pass = 0; pass < cells.size(); ++pass) {
    float left = room;
    int sharers = 0;
    for (const KeyCell& cell : cells) cell.width() > even ? void(left -= cell.width()) : void(++sharers);
    if (sharers > 0) even = left / real(sharers);
  }
  return even;
}

float room_in(const Rect& line, std::size_t cells) {
  return line.w - tight_gap * real(cells - 1);
}

void draw_line_of_keys(Ui& ui, Rect line, const std::vector<KeyCell>& cells, Layout layout,
                       const Rules& rules, const std::set<std::string>& lit) {
  const float room = room_in(line, cells.size());
  const float squeeze = std::min(1.F, room / width_of_all(cells));
  const float even = squeeze < 1 ? 0 : even_width(cells, room);
  for (const KeyCell& cell : cells) {
    Rect area = line.cut_left(std::max(even, cell.width() * squeeze), tight_gap);
    if (!is_offered(cell.action, rules)) continue;
    ui.canvas.text(label_of(ui.tr, cell.action), area.cut_top(area.h * 0.42F).inset(-1, 0),
                   {text_size::caption, palette::dim, Align::centre});
    const float stretch = (area.w + gap_between_keycaps) / std::max(1.F, cell.keys_width());
    for (std::size_t index = 0; index < cell.keys.size(); ++index) {
      draw_keycap(ui.canvas,
                  area.cut_left(cell.widths[index] * stretch - gap_between_keycaps, gap_between_keycaps),
                  ui.keymap.label(cell.keys[index], device_of(layout)), lit.contains(cell.keys[index]));
    }
  }
}

}  // namespace

void draw_keys(Ui& ui, const Rect& area, Layout layout, const Rules& rules, const std::set<std::string>& lit,
               int lines) {
  constexpr std::array order{Action::left, Action::right, Action::down, Action::drop,
                             Action::cw,   Action::ccw,   Action::up,   Action::hold};
  const std::size_t across = order.size() / lines;
  const auto cells_of_line = [&](int line, bool both) {
    return key_cells(ui, std::span{order}.subspan(line * across, across), layout, both);
  };
  bool both = true;
  for (int line = 0; line < lines; ++line)
    both = both && width_of_all(cells_of_line(line, true)) <= room_in(area, across);
  Rect rest = area;
  for (int line = 0; line < lines; ++line)
    draw_line_of_keys(ui, rest.cut_top(area.h / real(lines)), cells_of_line(line, both), layout, rules, lit);
}

}  // namespace interlace
