#include "client/ui/page.hpp"

namespace interlace {
namespace {

void draw_stripes(Canvas& canvas, const Rect& band) {
  canvas.clipped(band, [&] {
    for (Rect rest = band; rest.w > 0;) canvas.art(artwork("stripes"), rest.cut_left(4 * band.h));
  });
}

}  // namespace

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
  draw_slab(canvas, area, panel_radius, palette::panel);
  Rect inside = area.inset(gap);
  if (!heading.empty())
    canvas.text(heading, inside.cut_top(20, small_gap).inset(2, 0),
                {text_size::body, palette::accent, Align::left, true});
  return inside;
}

Rect dialog(Canvas& canvas, float width, float height, const std::string& title) {
  canvas.fill(canvas.bounds(), faded(palette::night, 0.7F));
  const Rect box = canvas.bounds().centred(width, height);
  draw_slab(canvas, box, dialog_radius, palette::panel);
  canvas.frame(box, dialog_radius, 3, palette::edge);
  draw_stripes(canvas, box.inset(dialog_radius, 0).cut_top(9));
  Rect inside = box.inset(28, 24);
  canvas.text(title, inside.cut_top(row_height, gap),
              {text_size::heading, palette::text, Align::centre, true});
  return inside;
}

void draw_logo(Canvas& canvas, const Rect& area) {
  const Artwork& logo = artwork("logo");
  const float scale = std::min(area.w / real(logo.width), area.h / real(logo.height));
  canvas.art(logo, area.centred(scale * real(logo.width), scale * real(logo.height)));
}

void draw_placeholder(Canvas& canvas, const Rect& area, const std::string& text) {
  const TextStyle style{text_size::body, palette::dim, Align::centre};
  const float width = std::min(area.w - 24, 520.F);
  canvas.paragraph(text, area.centred(width, std::min(area.h, canvas.height_of(text, width, style))), style);
}

}  // namespace interlace
