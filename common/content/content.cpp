#include "common/content/content.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

namespace interlace {

EmbeddedFiles content_in(std::string_view folder) {
  const auto is_in = [prefix = std::string{folder} + '/'](const EmbeddedFile& file) {
    return file.path.starts_with(prefix);
  };
  const EmbeddedFiles files = content_files();
  const auto first = std::ranges::find_if(files, is_in);
  return {first, std::find_if_not(first, files.end(), is_in)};
}

std::string_view content_text(std::string_view path) {
  const EmbeddedFile* file = find_file(content_files(), path);
  if (file == nullptr) throw std::out_of_range{"common/content has no " + std::string{path}};
  return file->bytes;
}

}  // namespace interlace
