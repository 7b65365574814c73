#pragma once

#include <string_view>
#include <vector>

namespace interlace {

/// A file client/languages/CODE.po, for the window to read.
struct LanguageFile {
  std::string_view code;
  std::string_view text;
};

/// In the order of their codes. The build checks the files and writes this function:
/// client/languages/embed.cmake.
std::vector<LanguageFile> language_files();

}  // namespace interlace
