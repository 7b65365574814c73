#include "proto/wire/room_code.hpp"

#include "common/base/text.hpp"
#include "common/base/typed.hpp"

namespace interlace {

std::string room_code_from(std::uint64_t random_bits) {
  constexpr std::string_view characters = "CDFHJKMNPRTWXY3479";
  std::string code;
  for (; code.size() < room_code_length; random_bits /= characters.size())
    code += characters[random_bits % characters.size()];
  return code;
}

std::optional<std::string> plain_room_code(std::string_view typed) {
  std::string code;
  for (char c : plainly_typed(typed)) {
    if (c == ' ' || c == '-') continue;
    if (c >= 'a' && c <= 'z') c = static_cast<char>(c - 'a' + 'A');
    if ((c < 'A' || c > 'Z') && (c < '0' || c > '9')) return std::nullopt;
    code += c;
  }
  if (code.empty() || code.size() > longest_room_prefix + room_code_length) return std::nullopt;
  return code;
}

std::string room_in_address(std::string_view text) {
  constexpr std::string_view lead = "/r/";
  const std::string typed = folded(plainly_typed(text));
  const auto at = typed.rfind(lead);
  if (at == std::string::npos || at == typed.find("//") + 1) return {};
  const std::string rest = typed.substr(at + lead.size());
  return rest.substr(0, rest.find_first_of("/?#."));
}

std::vector<std::string> urls_of_room(std::vector<std::string> urls, const std::string& code) {
  for (std::string& url : urls) url += code.empty() ? "" : "r/" + code + '/';
  return urls;
}

}  // namespace interlace
