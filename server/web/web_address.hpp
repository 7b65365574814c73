#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace interlace {

/// As many of a server's URLs as a client keeps.
inline constexpr std::size_t most_urls = 16;

/// The URL of a folder, spelled as a browser spells an origin: in lower case, with no port if it is the
/// usual.
struct WebAddress {
  std::string scheme;
  std::string authority;  // HOST or HOST:PORT
  std::string path;       // begins and ends with a slash

  std::string origin() const { return scheme + "://" + authority; }
  std::string url() const { return origin() + path; }
};

/// Without a scheme it is http. Throws BadValue.
WebAddress parse_web_address(std::string_view text);
/// The same, but a bare host is an address of this server, not a URL, and so has the server's port.
WebAddress parse_public_url(std::string_view text, std::uint16_t own_port);

}  // namespace interlace
