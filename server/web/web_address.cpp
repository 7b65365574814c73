#include "server/web/web_address.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/bad_value.hpp"
#include "common/base/text.hpp"
#include "proto/wire/address.hpp"

namespace interlace {
namespace {

/// Clients cut a longer one.
constexpr std::size_t longest_url = 400;

bool is_host_character(char c) {
  return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ||
         std::string_view{".-_:"}.find(c) != std::string_view::npos;
}

/// As a browser asks for it.
std::string escaped_path(std::string_view path) {
  std::string escaped;
  for (const char c : path) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain =
        byte > ' ' && byte < 127 && std::string_view{"\"<>`{}"}.find(c) == std::string_view::npos;
    escaped += plain ? std::string(1, c) : fmt::format("%{:02X}", byte);
  }
  return escaped.ends_with('/') ? escaped : escaped + '/';
}

}  // namespace

WebAddress parse_web_address(std::string_view text) {
  const auto refusal = [&](std::string_view why) {
    return BadValue{fmt::format("{} {}", in_quotes(text), why)};
  };
  std::string_view rest = text;
  WebAddress address{.scheme = "http"};
  if (const auto end = rest.find("://"); end != std::string_view::npos) {
    address.scheme = folded(rest.substr(0, end));
    rest.remove_prefix(end + 3);
  }
  if (address.scheme != "http" && address.scheme != "https")
    throw refusal("must begin with http:// or https://");
  if (rest.find_first_of("?#@\\") != std::string_view::npos) throw refusal("must have none of ? # @ \\");

  const std::size_t slash = std::min(rest.find('/'), rest.size());
  const std::uint16_t usual_port = address.scheme == "http" ? 80 : 443;
  const Address place = parse_address(folded(rest.substr(0, slash)), usual_port);
  if (!std::ranges::all_of(place.host, is_host_character)) {
    throw refusal("must have a host of ASCII letters and digits; write any other name in its xn-- form");
  }
  address.authority = with_port(place);
  if (place.port == usual_port) address.authority.resize(address.authority.rfind(':'));
  address.path = escaped_path(rest.substr(slash));
  if (address.url().size() > longest_url) throw refusal("is longer than 400 characters");
  return address;
}

WebAddress parse_public_url(std::string_view text, std::uint16_t own_port) {
  WebAddress address = parse_web_address(text);
  if (text.find("://") != std::string_view::npos || address.path != "/") return address;
  return parse_web_address(with_port(parse_address(text, own_port)));
}

}  // namespace interlace
