#include "client/ui/page.hpp"

namespace interlace {

Rect content_area(const Canvas& canvas) {
  const Rect bounds = canvas.bounds();
  return bounds.centred(1216, std::min(bounds.h - 40, 900.F));
}

Page page(Ui& ui, const std::string& title) {
  Page page;
  page.body = content_area(ui.canvas);
  page.header = page.body.cut_top(44, 20);
  page.back =
      button(ui, page.header.cut_left(112, 20), ui.tr("Back"), {.icon = Sprite::back}) || ui.take(Nav::back);
  const TextStyle style{28, palette::text, Align::left, true};
  ui.canvas.text(title, page.header.cut_left(std::min(700.F, ui.canvas.width_of(title, style) + 2), 20),
                 style);
  return page;
}

Rect panel(Canvas& canvas, const Rect& area, const std::string& heading) {
  canvas.rounded(area, 12, palette::panel);
  Rect inside = area.inset(12);
  if (!heading.empty())
    canvas.text(heading, inside.cut_top(20, 8).inset(2, 0), {14, palette::accent, Align::left, true});
  return inside;
}

Rect dialog(Canvas& canvas, float width, float height, const std::string& title) {
  canvas.fill(canvas.bounds(), faded(palette::night, 0.7F));
  const Rect box = canvas.bounds().centred(width, height);
  canvas.rounded(box, 16, palette::panel);
  canvas.frame(box, 16, 2, palette::edge);
  Rect inside = box.inset(28, 24);
  canvas.text(title, inside.cut_top(40, 14), {26, palette::text, Align::centre, true});
  return inside;
}

void draw_placeholder(Canvas& canvas, const Rect& area, const std::string& text) {
  const TextStyle style{17, palette::dim, Align::centre};
  const float width = std::min(area.w - 24, 520.F);
  canvas.paragraph(text, area.centred(width, canvas.height_of(text, width, style)), style);
}

}  // namespace interlace
