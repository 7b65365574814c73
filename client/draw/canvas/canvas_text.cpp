#include <cmath>

#include "client/draw/canvas/canvas.hpp"
#include "common/base/graphemes.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr float smallest_shrunk_size = 9;
constexpr float least_share = 0.68F;

/// Chinese and its neighbours have no spaces, and break between any two characters but before punctuation.
bool may_break_between(char32_t before, char32_t after) {
  constexpr char32_t first_ideographic = 0x2E80;
  constexpr std::u32string_view closing = U"，。、！？：；）”,.!?:;) ";
  if (closing.find(after) != std::u32string_view::npos) return false;
  return before == ' ' || after >= first_ideographic || before >= first_ideographic;
}

/// Each with the spaces after it.
std::vector<std::u32string> words_of(std::u32string_view text) {
  std::vector<std::u32string> words;
  char32_t before = 0;
  for (const std::u32string_view grapheme : graphemes_of(text)) {
    if (words.empty() || may_break_between(before, grapheme.front())) words.emplace_back();
    words.back() += grapheme;
    before = grapheme.front();
  }
  return words;
}

}  // namespace

template <class Fits>
TextStyle Canvas::shrunk(TextStyle style, const Fits& fits) const {
  const float least = std::max(smallest_shrunk_size, style.size * least_share);
  // Whole pixels apart, and few enough that the atlas does not fill with sizes.
  const float step = std::max(1.F, std::round(style.size * scale_ / 16)) / scale_;
  while (!fits(style) && style.size - step >= least) style.size -= step;
  return style;
}

float Canvas::width_of(std::string_view text, const TextStyle& style) {
  return lettering(text, style).line.width / scale_;
}

void Canvas::text(std::string_view text, const Rect& area, const TextStyle& wanted) {
  if (text.empty() || area.w <= 0) return;
  Lettering* letters = nullptr;
  const auto too_wide = [&] { return letters->line.width > area.w * scale_ + 1; };
  const TextStyle style = shrunk(wanted, [&](const TextStyle& tried) {
    letters = &lettering(text, tried);
    return !too_wide();
  });
  if (too_wide()) letters = &lettering(shortened(text, area.w, style), style);
  const int size = pixels(style.size);
  if (letters->stamps.empty()) {
    for (const Typeface::Placed& placed : letters->line.glyphs) {
      Stamp stamp = glyph(placed.glyph, size);
      stamp.corner = stamp.corner + Vec{std::round(placed.at.x), std::round(placed.at.y)};
      letters->stamps.push_back(stamp);
    }
  }
  constexpr float half_capital = 0.36F;
  const float spare = area.w * scale_ - letters->line.width;
  const Vec start{std::round(area.x * scale_ + spare * real(static_cast<int>(style.align)) / 2),
                  std::round(area.centre().y * scale_ + half_capital * real(size))};
  for (const auto& [patch, corner, keeps_colors] : letters->stamps) {
    const Color tint = keeps_colors && !style.is_shadow ? Color{255, 255, 255, style.color.a} : style.color;
    quad({start.x + corner.x, start.y + corner.y, patch.w, patch.h}, patch, tint, tint);
  }
}

std::vector<std::string> Canvas::wrap(std::string_view text, float width, const TextStyle& style) {
  std::vector<std::string> lines(1);
  float used = 0;
  const auto add = [&](const std::string& part) {
    if (!lines.back().empty() && used + width_of(trimmed(part), style) > width) {
      lines.back() = trimmed(lines.back());
      lines.emplace_back();
      used = 0;
    }
    lines.back() += part;
    used += width_of(part, style);
  };
  for (const std::u32string& word : words_of(to_utf32(text))) {
    if (width_of(to_utf8(word), style) <= width) {
      add(to_utf8(word));
    } else {
      for (const std::u32string_view grapheme : graphemes_of(word)) add(to_utf8(grapheme));
    }
  }
  return lines;
}

float Canvas::paragraph(std::string_view text, const Rect& area, const TextStyle& wanted) {
  const TextStyle style =
      shrunk(wanted, [&](const TextStyle& tried) { return height_of(text, area.w, tried) <= area.h + 1; });
  std::vector<std::string> lines = wrap(text, area.w, style);
  if (const float room = std::max(1.F, std::floor((area.h + 1) / line_height(style)));
      real(lines.size()) > room) {
    lines.resize(static_cast<std::size_t>(room));
    lines.back() += "…";
  }
  Rect rest = area;
  // A little wider than it was wrapped to, since a line is not exactly the sum of its words.
  rest.w += 2;
  for (const std::string& line : lines) this->text(line, rest.cut_top(line_height(style)), style);
  return rest.y - area.y;
}

float Canvas::height_of(std::string_view text, float width, const TextStyle& style) {
  return real(wrap(text, width, style).size()) * line_height(style);
}

Canvas::Lettering& Canvas::lettering(std::string_view text, const TextStyle& style) {
  const int size = pixels(style.size);
  std::string key = std::to_string(size) + (style.bold ? 'b' : 'r');
  key += text;
  const auto [entry, is_new] = letterings_.try_emplace(std::move(key));
  if (is_new) entry->second.line = typeface_->shape(to_utf32(printable(text)), size, style.bold);
  return entry->second;
}

Canvas::Stamp Canvas::glyph(GlyphId id, int size) {
  const auto [entry, is_new] = glyphs_.try_emplace({id, size});
  if (!is_new) return entry->second;
  const Typeface::Picture picture = typeface_->render(id, size);
  std::vector<Color> colors = picture.colors;
  for (const std::uint8_t alpha : picture.coverage) colors.push_back({255, 255, 255, alpha});
  if (!colors.empty())
    entry->second = {atlas_.add(picture.width, picture.height, colors), picture.corner,
                     !picture.colors.empty()};
  return entry->second;
}

std::string Canvas::shortened(std::string_view text, float width, const TextStyle& style) {
  const std::u32string characters = to_utf32(text);
  const std::vector<std::u32string_view> graphemes = graphemes_of(characters);
  const auto cut_before = [&](std::size_t index) {
    const std::ptrdiff_t length = &graphemes[index].front() - characters.data();
    return to_utf8(characters.substr(0, static_cast<std::size_t>(length))) + "…";
  };
  const auto likely = static_cast<std::size_t>(real(graphemes.size()) * width / width_of(text, style));
  std::size_t kept = std::min(likely, graphemes.size() - 1);
  while (kept > 0 && width_of(cut_before(kept), style) > width) --kept;
  return cut_before(kept);
}

}  // namespace interlace
