#include "client/screens/replays/highlight_caption.hpp"

#include "client/draw/board/tiles.hpp"
#include "client/languages/labels.hpp"
#include "client/ui/sizes.hpp"

namespace interlace {

std::string highlight_label(const Translator& tr, const Highlight& highlight) {
  const std::string name = name_label(tr, highlight.name);
  const std::string other = name_label(tr, highlight.other);
  const int count = highlight.count;
  switch (highlight.kind) {
    case Feat::chain:
      return count > 1 ? tr("{} pushed {} pieces at once", name, count) : tr("{} gave a push", name);
    case Feat::clear:
      return count > 1 ? tr("{} cleared {} rows at once", name, count) : tr("{} cleared a row", name);
    case Feat::steal: return tr("{} stole from {}", name, other);
    case Feat::assist: return tr("{} set up {}", name, other);
    case Feat::delivery:
      return count > 1 ? tr("{} and crew delivered", name) : tr("{} delivered a crate", name);
    case Feat::knockout: return tr("{} got knocked out", name);
    case Feat::lead: return tr("{} took the lead for good", name);
    case Feat::ending: break;
  }
  return tr("How it ended");
}

void draw_highlight_caption(Canvas& canvas, Rect area, const Highlight& highlight, const Translator& tr,
                            Align align) {
  constexpr float badge_side = 22;
  const std::string label = highlight_label(tr, highlight);
  const TextStyle style{text_size::large, palette::text, Align::left, true};
  const float width = canvas.width_of(label, style) + 2 + (highlight.seat ? badge_side + small_gap : 0);
  if (align == Align::centre) area = area.centred(std::min(width, area.w), area.h);
  if (highlight.seat)
    draw_badge(canvas, area.cut_left(badge_side, small_gap).centred(badge_side, badge_side), *highlight.seat);
  canvas.text(label, area, style);
}

}  // namespace interlace
