#pragma once

#include <array>
#include <optional>
#include <string>

namespace interlace {

/// A range of IP addresses. An IPv4 address is the same address in its IPv6 wrapping.
class Network {
 public:
  /// ADDRESS/BITS, or one address. Nothing if the text is neither.
  static std::optional<Network> parse(const std::string& text);

  bool contains(const Network& other) const;

 private:
  std::array<unsigned char, 16> bytes_{};
  int bits_ = 0;
};

}  // namespace interlace
