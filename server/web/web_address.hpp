#pragma once

#include <string>
#include <string_view>

namespace interlace {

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

}  // namespace interlace
