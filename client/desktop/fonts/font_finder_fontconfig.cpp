#include <fontconfig/fontconfig.h>

#include <array>
#include <span>

#include "client/desktop/fonts/font_finder.hpp"

namespace interlace {
namespace {

using FontSet = std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)>;

FontSet sorted_fonts(FcConfig* config, const char* wish) {
  const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> pattern{
      FcNameParse(reinterpret_cast<const FcChar8*>(wish)), FcPatternDestroy};
  FcConfigSubstitute(config, pattern.get(), FcMatchPattern);
  FcDefaultSubstitute(pattern.get());
  FcResult result{};
  return {FcFontSort(config, pattern.get(), FcFalse, nullptr, &result), FcFontSetDestroy};
}

bool is_set(const FcPattern* font, const char* property) {
  FcBool value = FcFalse;
  return FcPatternGetBool(font, property, 0, &value) == FcResultMatch && value != FcFalse;
}

std::span<FcPattern*> fonts_in(const FontSet& fonts) {
  if (!fonts) return {};
  return {fonts->fonts, static_cast<std::size_t>(fonts->nfont)};
}

FontFile file_of(const FcPattern* font) {
  FontFile file;
  if (FcChar8* path = nullptr; FcPatternGetString(font, FC_FILE, 0, &path) == FcResultMatch)
    file.path = reinterpret_cast<const char*>(path);
  FcPatternGetInteger(font, FC_INDEX, 0, &file.index);
  return file;
}

}  // namespace

struct FontFinder::Lists {
  std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config{FcInitLoadConfigAndFonts(), FcConfigDestroy};
  std::array<FontSet, 2> local{sorted_fonts(config.get(), "sans-serif"),
                               sorted_fonts(config.get(), "sans-serif:bold")};
  // Under a Chinese locale the first font may have no bold, and all Latin text would lose its weight.
  std::array<FontSet, 2> western{sorted_fonts(config.get(), "sans-serif:lang=en"),
                                 sorted_fonts(config.get(), "sans-serif:lang=en:bold")};
};

FontFinder::FontFinder() : lists_(std::make_unique<Lists>()) {}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::covering(char32_t character, bool bold) const {
  constexpr char32_t first_east_asian = 0x2E80;
  const FontSet& fonts = (character < first_east_asian ? lists_->western : lists_->local)[bold ? 1 : 0];
  for (const FcPattern* font : fonts_in(fonts)) {
    FcCharSet* characters = nullptr;
    // Letters are drawn at any size, so a font of fixed bitmaps is no use.
    if (is_set(font, FC_OUTLINE) && FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
        FcCharSetHasChar(characters, character) != FcFalse)
      return file_of(font);
  }
  return std::nullopt;
}

std::vector<FontFile> FontFinder::emoji_fonts() const {
  const FontSet fonts = sorted_fonts(lists_->config.get(), "emoji");
  std::vector<FontFile> files;
  for (const FcPattern* font : fonts_in(fonts)) {
    if (is_set(font, FC_COLOR)) files.push_back(file_of(font));
  }
  return files;
}

}  // namespace interlace
