#include <algorithm>
#include <cmath>

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/ui/sizes.hpp"
#include "proto/json/rows.hpp"

namespace interlace {
namespace {

Color sketch_color(char character) {
  if (character == '*') return palette::gold;
  const auto owner = owner_of(tile_named(static_cast<char32_t>(character)).value_or(Tile::unowned));
  return owner ? seat_color(*owner) : palette::faint;
}

void draw_sketch_rows(Canvas& canvas, const Rect& area, const TableSketch& sketch) {
  canvas.fill(area, palette::night);
  const Vec cell{area.w / real(std::max<std::size_t>(1, sketch.rows.front().size())),
                 area.h / real(sketch.rows.size())};
  const float opacity = sketch.phase == Phase::over ? 0.5F : 1;
  for (float y = area.y; const std::string& row : sketch.rows) {
    for (auto from = row.find_first_not_of('.'); from != std::string::npos;) {
      const auto to = std::min(row.find_first_not_of(row[from], from), row.size());
      canvas.fill({area.x + real(from) * cell.x, y, real(to - from) * cell.x, cell.y},
                  faded(sketch_color(row[from]), opacity));
      from = row.find_first_not_of('.', to);
    }
    y += cell.y;
  }
}

void draw_table_card(Ui& ui, Rect card, const TableSketch& sketch, const Match& match) {
  Canvas& canvas = ui.canvas;
  const float size = std::floor(std::clamp(card.h / (sketch.rows.empty() ? 5 : 7), 9.F, text_size::heading));
  canvas.rounded(card, size / 3, palette::panel);
  if (sketch.phase != Phase::lobby && sketch.table == table_of(match.view()))
    canvas.frame(card, size / 3, 2, palette::accent);
  card = card.inset(size / 4);
  Rect head = card.cut_top(1.2F * size);
  const bool is_roomy = card.w > (sketch.place ? 9 : 5) * size;
  if (sketch.place) {
    const TextStyle style{size, sketch.place == 1 ? palette::gold : palette::text, Align::right, true};
    const std::string text = fmt::format("{}  #{}", is_roomy ? score_label(sketch.score) : "", *sketch.place);
    canvas.text(text, head.cut_right(canvas.width_of(text, style) + 1), style);
  }
  if (sketch.phase == Phase::over) canvas.sprite(Sprite::check, head.cut_right(size), palette::good);
  canvas.text(is_roomy ? ui.tr("Table {}", sketch.table) : std::to_string(sketch.table), head,
              {size, palette::accent, Align::left, true});
  if (!sketch.rows.empty()) {
    draw_sketch_rows(canvas, card, sketch);
  } else if (card.h > size) {
    canvas.paragraph(names_label(ui.tr, sketch.names), card, {size, palette::text, Align::left, true});
  }
}

}  // namespace

bool has_wall(const Match& match) {
  return match.view().hall && !match.is_seated() && match.tables().size() > 1;
}

void draw_wall(Ui& ui, const Rect& area, const Match& match) {
  const std::vector<TableSketch>& tables = match.tables();
  const int count = static_cast<int>(tables.size());
  const auto& rows = tables.front().rows;
  const float aspect = rows.empty() ? 2 : 0.8F * real(rows.front().size() + 1) / real(rows.size());
  const auto height_with = [&](int across) { return area.h / real((count + across - 1) / across); };
  const auto size_with = [&](int across) {
    return std::min(area.w / real(across) / aspect, height_with(across));
  };
  int across = 1;
  for (int more = 2; more <= count; ++more) {
    if (size_with(more) > size_with(across)) across = more;
  }
  const float height = height_with(across);
  for (int index = 0; index < count; ++index) {
    const int row = index / across;
    const Rect line{area.x, area.y + real(row) * height, area.w, height - tight_gap};
    draw_table_card(ui, line.column(index % across, across, tight_gap), tables[index], match);
  }
}

void draw_cup_leaders(Ui& ui, Rect area, const Cup& cup, float line_height) {
  for (const CupStanding& standing : cup.standings) {
    if (area.h + 1 < line_height) break;
    Rect line = area.cut_top(line_height);
    const Color color = standing.place == 1 ? palette::gold : palette::text;
    ui.canvas.text(std::to_string(standing.place), line.cut_left(line_height, tight_gap),
                   {text_size::body, palette::dim, Align::centre, true});
    ui.canvas.text(std::to_string(standing.points), line.cut_right(row_height, tight_gap),
                   {text_size::large, color, Align::right, true});
    ui.canvas.text(name_label(ui.tr, standing.name), line, {text_size::large, color, Align::left, true});
  }
}

}  // namespace interlace
