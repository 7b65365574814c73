#include <ft2build.h>
#include FT_FREETYPE_H

#include <map>

#include "client/desktop/fonts/font_finder.hpp"

namespace interlace {

struct FontFinder::Lists {
  using Face = std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)>;

  /// Null if this version of the system lacks the font.
  FT_Face face(const FontFile& file) {
    const auto [known, is_new] = faces.try_emplace(file, nullptr, FT_Done_Face);
    FT_Face loaded = nullptr;
    if (is_new && library && FT_New_Face(library.get(), file.path.c_str(), file.index, &loaded) == 0) {
      known->second.reset(loaded);
    }
    return known->second.get();
  }

  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library{nullptr, FT_Done_FreeType};
  std::map<FontFile, Face> faces;
};

FontFinder::FontFinder() : lists_(std::make_unique<Lists>()) {
  if (FT_Library library = nullptr; FT_Init_FreeType(&library) == 0) lists_->library.reset(library);
}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::covering(char32_t character, bool bold) const {
  for (const FontFile& file : usual_fonts(bold)) {
    FT_Face face = lists_->face(file);
    if (face != nullptr && FT_IS_SCALABLE(face) && FT_Get_Char_Index(face, character) != 0) return file;
  }
  return bold ? covering(character, false) : std::nullopt;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): the version for fontconfig needs its lists.
std::vector<FontFile> FontFinder::emoji_fonts() const {
  return {usual_emoji_font()};
}

}  // namespace interlace
