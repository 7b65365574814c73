#include "common/system/typed_path.hpp"

#include "common/base/text.hpp"
#include "common/base/typed.hpp"
#include "common/system/platform.hpp"
#include "common/system/utf8_path.hpp"

namespace interlace {

std::filesystem::path typed_path(const std::string& text) {
  std::filesystem::path exact = platform::utf8_path(text);
  std::error_code unknown;
  const bool is_utf8 = to_utf8(to_utf32(text)) == text;
  if (!is_utf8 || std::filesystem::exists(exact, unknown)) return exact;
  std::string meant = unquoted(text);
  if (const auto home = platform::variable("HOME"); home && (meant == "~" || meant.starts_with("~/"))) {
    meant.replace(0, 1, *home);
  }
  return meant.empty() ? exact : platform::utf8_path(meant);
}

}  // namespace interlace
