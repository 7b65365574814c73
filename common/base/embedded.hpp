#pragma once

#include <span>
#include <string_view>

namespace interlace {

/// A file that the build has made part of the program, with interlace_embed of embed.cmake.
struct EmbeddedFile {
  std::string_view path;  // below the folder that was embedded, such as "stages/01-first.json"
  std::string_view bytes;
  // Only of files that are served.
  std::string_view gzipped;
  std::string_view digest;

  /// Such as "01-first".
  constexpr std::string_view stem() const {
    const std::string_view name = path.substr(path.rfind('/') + 1);
    return name.substr(0, name.rfind('.'));
  }
};

/// In the order of their paths.
using EmbeddedFiles = std::span<const EmbeddedFile>;

/// Null if there is none.
constexpr const EmbeddedFile* find_file(EmbeddedFiles files, std::string_view path) {
  for (const EmbeddedFile& file : files) {
    if (file.path == path) return &file;
  }
  return nullptr;
}

}  // namespace interlace
