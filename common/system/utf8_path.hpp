#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace interlace::platform {

/// The path that an argument or a variable names. Given a plain string, g++ 12 for Windows would make a
/// character of each byte.
inline std::filesystem::path utf8_path(std::string_view text) {
  return std::u8string{text.begin(), text.end()};
}

}  // namespace interlace::platform
