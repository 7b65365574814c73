#include "server/web/host_name.hpp"

#include <algorithm>
#include <array>

#include "common/base/range.hpp"
#include "common/base/split.hpp"

namespace interlace {
namespace {

constexpr std::size_t longest_host_name = 253;

bool consists_of(std::string_view text, std::string_view characters) {
  return !text.empty() && text.find_first_not_of(characters) == std::string_view::npos;
}

bool is_ipv6_literal(std::string_view text) {
  return text.starts_with('[') && text.ends_with(']') && std::ranges::count(text, ':') > 1 &&
         consists_of(text.substr(1, text.size() - 2), "0123456789abcdef:.");
}

}  // namespace

std::optional<HostName> HostName::parse(std::string_view authority) {
  if (const auto colon = authority.rfind(':'); colon != std::string_view::npos && !authority.ends_with(']')) {
    if (!parse_decimal(authority.substr(colon + 1), {1, UINT16_MAX})) return std::nullopt;
    authority = authority.substr(0, colon);
  }
  if (authority.ends_with('.')) authority.remove_suffix(1);
  HostName name;
  for (const char c : authority) name.text_ += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  const bool is_name = consists_of(name.text_, "abcdefghijklmnopqrstuvwxyz0123456789-_.") &&
                       ('.' + name.text_ + '.').find("..") == std::string::npos;
  if (name.text_.size() > longest_host_name || !(is_name || is_ipv6_literal(name.text_))) return std::nullopt;
  return name;
}

bool HostName::is_address() const {
  const auto labels = split_at_any(text_, ".");
  const auto is_byte = [](std::string_view label) { return parse_decimal(label, {0, 255}).has_value(); };
  return text_.starts_with('[') || (labels.size() == 4 && std::ranges::all_of(labels, is_byte));
}

bool HostName::is_loopback() const {
  if (!is_address()) return text_ == "localhost" || text_.ends_with(".localhost");
  constexpr auto beginnings =
      std::to_array<std::string_view>({"127.", "0.0.0.0", "[::1]", "[::]", "[::ffff:127.", "[::ffff:7f"});
  return std::ranges::any_of(beginnings, [&](std::string_view it) { return text_.starts_with(it); });
}

bool HostName::is_beyond_public_dns() const {
  constexpr auto endings =
      std::to_array<std::string_view>({".localhost", ".local", ".lan", ".home.arpa", ".internal"});
  return is_address() || text_.find('.') == std::string::npos ||
         std::ranges::any_of(endings, [&](std::string_view it) { return text_.ends_with(it); });
}

}  // namespace interlace
