#include "client/desktop/system_typeface.hpp"

#include <map>
#include <span>
#include <stdexcept>

#include "client/desktop/font_finder.hpp"
#include "client/desktop/shaping.hpp"

namespace interlace {
namespace {

// SFML's own fonts keep a texture for each size, cannot fall back to another font, and cannot shape.
class SystemTypeface final : public Typeface {
 public:
  SystemTypeface() {
    FT_Library library = nullptr;
    if (FT_Init_FreeType(&library) == 0) library_.reset(library);
    if (!library_ || !font_for(U'A', false)) {
      throw std::runtime_error{
          "no font is installed, so nothing could be read. Install one, such as DejaVu Sans "
          "(the package fonts-dejavu-core)"};
    }
  }

  Line shape(std::u32string_view text, int size, bool bold) override {
    Line line;
    for (const Stretch& stretch : stretches_of(text)) {
      auto runs = runs_of(stretch.text, bold);
      if (stretch.right_to_left) std::ranges::reverse(runs);
      for (const auto& [font, run] : runs)
        shape_into(line, {run, stretch.right_to_left}, face(font, size), font);
    }
    return line;
  }

  Picture render(GlyphId glyph, int size) override {
    FT_Face font = face(glyph.font, size);
    if (FT_Load_Glyph(font, glyph.index, FT_LOAD_RENDER | FT_LOAD_TARGET_LIGHT | FT_LOAD_NO_BITMAP) != 0)
      return {};
    const FT_Bitmap& bitmap = font->glyph->bitmap;
    if (bitmap.pixel_mode != FT_PIXEL_MODE_GRAY || bitmap.pitch <= 0) return {};
    Picture picture{{real(font->glyph->bitmap_left), -real(font->glyph->bitmap_top)},
                    static_cast<int>(bitmap.width),
                    static_cast<int>(bitmap.rows),
                    {}};
    const std::span bytes{bitmap.buffer, std::size_t{bitmap.rows} * bitmap.pitch};
    for (std::size_t start = 0; start < bytes.size(); start += bitmap.pitch) {
      const auto row = bytes.subspan(start, bitmap.width);
      picture.coverage.insert(picture.coverage.end(), row.begin(), row.end());
    }
    return picture;
  }

  bool covers(char32_t character) override { return font_for(character, false).has_value(); }

 private:
  using Face = std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)>;

  FT_Face face(int font, int size) {
    FT_Set_Pixel_Sizes(faces_[font].get(), 0, size);
    return faces_[font].get();
  }

  std::optional<int> font_for(char32_t character, bool bold) {
    const auto [known, is_new] = fonts_by_character_.try_emplace({character, bold});
    if (!is_new) return known->second;
    const auto file = finder_.covering(character, bold);
    if (!file) return std::nullopt;
    const auto [opened, is_first] = fonts_by_file_.try_emplace(*file);
    FT_Face loaded = nullptr;
    if (is_first && FT_New_Face(library_.get(), file->path.c_str(), file->index, &loaded) == 0) {
      opened->second = static_cast<int>(faces_.size());
      faces_.emplace_back(loaded, FT_Done_Face);
    }
    return known->second = opened->second;
  }

  /// Splits the text where its font changes. What no font has is the first font's empty box.
  std::vector<std::pair<int, std::u32string_view>> runs_of(std::u32string_view text, bool bold) {
    std::vector<std::pair<int, std::u32string_view>> runs;
    std::size_t start = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
      // A joiner or a mark belongs with the letter before it, whatever other font has it too.
      const bool clings = text[at] == 0x200C || text[at] == 0x200D || (text[at] >= 0x300 && text[at] < 0x370);
      const int font = clings && !runs.empty() ? runs.back().first : font_for(text[at], bold).value_or(0);
      if (runs.empty() || runs.back().first != font) {
        runs.emplace_back(font, std::u32string_view{});
        start = at;
      }
      runs.back().second = text.substr(start, at + 1 - start);
    }
    return runs;
  }

  FontFinder finder_;
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  std::vector<Face> faces_;
  std::map<FontFile, std::optional<int>> fonts_by_file_;
  std::map<std::pair<char32_t, bool>, std::optional<int>> fonts_by_character_;
};

}  // namespace

std::unique_ptr<Typeface> system_typeface() {
  return std::make_unique<SystemTypeface>();
}

}  // namespace interlace
