#include "common/system/typed_path.hpp"

#include "common/base/bad_value.hpp"
#include "common/system/utf8_path.hpp"

namespace interlace {

std::filesystem::path typed_path(const std::string& text) {
  std::filesystem::path path = platform::utf8_path(text);
  std::error_code unknown;
  const bool is_raw = text.find_first_of("~\"' ") == 0 || text.ends_with(' ') || text.ends_with('\r');
  if (is_raw && !exists(path, unknown)) {
    throw BadValue{"nothing is at " + in_quotes(text) +
                   "; write the path in full, with no ~, and no quotes or spaces around it"};
  }
  return path;
}

}  // namespace interlace
