#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace interlace {

struct FontFile {
  std::string path;
  int index = 0;  // of the face in a collection

  auto operator<=>(const FontFile&) const = default;
};

/// Where Windows or macOS keeps its fonts, the best first. Linux asks fontconfig instead.
std::vector<FontFile> usual_fonts(bool bold);
FontFile usual_emoji_font();

/// The system's fonts, the best for a sans-serif interface first.
class FontFinder {
 public:
  FontFinder();
  FontFinder(const FontFinder&) = delete;
  FontFinder& operator=(const FontFinder&) = delete;
  ~FontFinder();

  std::optional<FontFile> covering(char32_t character, bool bold) const;
  /// Those that may have emoji in colour, the best first.
  std::vector<FontFile> emoji_fonts() const;

 private:
  struct Lists;
  std::unique_ptr<Lists> lists_;
};

}  // namespace interlace
