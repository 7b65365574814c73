#include "client/desktop/fonts/system_typeface.hpp"

#include <map>
#include <set>
#include <stdexcept>

#include "client/desktop/fonts/font_finder.hpp"
#include "client/desktop/fonts/glyph_picture.hpp"
#include "client/desktop/fonts/shaping.hpp"
#include "common/base/embedded.hpp"
#include "common/base/graphemes.hpp"

namespace interlace {

EmbeddedFiles font_files();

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
    emoji_font_ = find_emoji_font();
    display_font_ = open(font_files().front());
  }

  Line shape(std::u32string_view text, int size, bool bold) override {
    Line line;
    for (const Stretch& stretch : stretches_of(text)) {
      auto runs = runs_of(stretch.text, bold);
      if (stretch.right_to_left) std::ranges::reverse(runs);
      for (const auto& [font, run] : runs)
        shape_into(line, {run, stretch.right_to_left && font != emoji_font_}, faces_[font].get(), font,
                   size_in(font, size));
    }
    return line;
  }

  Picture render(GlyphId glyph, int size) override {
    return glyph_picture(faces_[glyph.font].get(), glyph.index, size_in(glyph.font, size),
                         thickened_.contains(glyph.font));
  }

  bool covers(char32_t character) override { return font_for(character, false).has_value(); }

 private:
  using Face = std::unique_ptr<FT_FaceRec, decltype(&FT_Done_Face)>;

  struct Run {
    int font = 0;
    std::u32string_view text;
  };

  std::optional<int> open(const FontFile& file, bool bold = false) {
    const auto [opened, is_first] = fonts_by_file_.try_emplace({file, bold});
    FT_Face loaded = nullptr;
    if (is_first && FT_New_Face(library_.get(), file.path.c_str(), file.index, &loaded) == 0) {
      opened->second = static_cast<int>(faces_.size());
      if (bold && (loaded->style_flags & FT_STYLE_FLAG_BOLD) == 0)
        thickened_.insert(static_cast<int>(faces_.size()));
      faces_.emplace_back(loaded, FT_Done_Face);
    }
    return opened->second;
  }

  std::optional<int> open(const EmbeddedFile& file) {
    FT_Face loaded = nullptr;
    if (FT_New_Memory_Face(library_.get(), reinterpret_cast<const FT_Byte*>(file.bytes.data()),
                           static_cast<FT_Long>(file.bytes.size()), 0, &loaded) != 0)
      return std::nullopt;
    faces_.emplace_back(loaded, FT_Done_Face);
    return static_cast<int>(faces_.size()) - 1;
  }

  /// The display face's capitals are a tenth lower than others'.
  int size_in(int font, int size) const { return font == display_font_ ? (size * 11 + 5) / 10 : size; }

  std::optional<int> font_for(char32_t character, bool bold) {
    const auto [known, is_new] = fonts_by_character_.try_emplace({character, bold});
    if (!is_new) return known->second;
    if (bold && display_font_ && FT_Get_Char_Index(faces_[*display_font_].get(), character) != 0)
      return known->second = display_font_;
    const auto file = finder_.covering(character, bold);
    return known->second = file ? open(*file, bold) : std::nullopt;
  }

  /// Each is tried, since FreeType draws some kinds of colour font blank.
  std::optional<int> find_emoji_font() {
    for (const FontFile& file : finder_.emoji_fonts()) {
      const auto font = open(file);
      const FT_UInt smile = font ? FT_Get_Char_Index(faces_[*font].get(), U'😀') : 0;
      if (smile != 0 && !render({*font, smile}, 16).colors.empty()) return font;
    }
    return std::nullopt;
  }

  bool is_drawn_as_emoji(std::u32string_view grapheme) {
    return emoji_font_ && FT_Get_Char_Index(faces_[*emoji_font_].get(), grapheme.front()) != 0 &&
           (is_emoji(grapheme) || !covers(grapheme.front()));
  }

  /// Splits the text where its font changes, and around each emoji. What no font has is the first font's
  /// empty box.
  std::vector<Run> runs_of(std::u32string_view text, bool bold) {
    std::vector<Run> runs;
    for (const std::u32string_view grapheme : graphemes_of(text)) {
      if (is_drawn_as_emoji(grapheme)) {
        runs.push_back({*emoji_font_, grapheme});
        continue;
      }
      for (const char32_t& character : grapheme) {
        // A joiner or a mark belongs with the letter before it, whatever other font has it too.
        const bool clings =
            character == 0x200C || character == 0x200D || (character >= 0x300 && character < 0x370);
        const int font = clings && !runs.empty() ? runs.back().font : font_for(character, bold).value_or(0);
        if (runs.empty() || runs.back().font != font)
          runs.push_back({font, {&character, 1}});
        else
          runs.back().text = {runs.back().text.data(), runs.back().text.size() + 1};
      }
    }
    return runs;
  }

  FontFinder finder_;
  std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)> library_{nullptr, FT_Done_FreeType};
  std::vector<Face> faces_;
  std::map<std::pair<FontFile, bool>, std::optional<int>> fonts_by_file_;
  std::set<int> thickened_;
  std::map<std::pair<char32_t, bool>, std::optional<int>> fonts_by_character_;
  std::optional<int> emoji_font_;
  std::optional<int> display_font_;
};

}  // namespace

std::unique_ptr<Typeface> system_typeface() {
  return std::make_unique<SystemTypeface>();
}

}  // namespace interlace
