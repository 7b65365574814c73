#include "client/ui/page.hpp"

namespace interlace {

Rect content_area(const Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  return bounds.centred(1216, std::min(bounds.h - 40, 900.F));
}

Page page(Ui& ui, const std::string& title) {
  Page page;
  page.body = content_area(ui.canvas);
  page.header = page.body.cut_top(field_height, wide_gap);
  page.back =
      button(ui, page.header.cut_left(back_button_width, wide_gap), ui.tr("Back"), {.icon = Sprite::back}) ||
      ui.take(Nav::back);
  const TextStyle style{text_size::heading, palette::text, Align::left, true};
  ui.canvas.text(title, page.header.cut_left(std::min(700.F, ui.canvas.width_of(title, style) + 2), 20),
                 style);
  return page;
}

Rect panel(Canvas& canvas, const Rect& area, const std::string& heading) {
  canvas.rounded(area, panel_radius, palette::panel);
  Rect inside = area.inset(gap);
  if (!heading.empty())
    canvas.text(heading, inside.cut_top(20, small_gap).inset(2, 0),
                {text_size::note, palette::accent, Align::left, true});
  return inside;
}

Rect dialog(Canvas& canvas, float width, float height, const std::string& title) {
  canvas.fill(canvas.bounds(), faded(palette::night, 0.7F));
  const Rect box = canvas.bounds().centred(width, height);
  canvas.rounded(box, dialog_radius, palette::panel);
  canvas.frame(box, dialog_radius, 2, palette::edge);
  Rect inside = box.inset(28, 24);
  canvas.text(title, inside.cut_top(row_height, gap),
              {text_size::heading, palette::text, Align::centre, true});
  return inside;
}

void draw_placeholder(Canvas& canvas, const Rect& area, const std::string& text) {
  const TextStyle style{text_size::body, palette::dim, Align::centre};
  const float width = std::min(area.w - 24, 520.F);
  canvas.paragraph(text, area.centred(width, std::min(area.h, canvas.height_of(text, width, style))), style);
}

}  // namespace interlace
