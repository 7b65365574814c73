#pragma once

#include <string_view>
#include <vector>

namespace interlace {

/// A file of client/web, a translation under languages/, or languages.json, which lists their codes.
/// Scripts, styles and translations are without what trim.cmake leaves out.
struct PageFile {
  std::string_view path;  // with no slash before it
  std::string_view digest;
  std::string_view plain;
  std::string_view gzipped;
};

/// The build writes this function with embed.cmake.
const std::vector<PageFile>& page_files();

}  // namespace interlace
