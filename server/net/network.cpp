#include "server/net/network.hpp"

#include "common/base/range.hpp"
#include "server/net/asio.hpp"

namespace interlace {

std::optional<Network> Network::parse(const std::string& text) {
  const std::size_t slash = text.find('/');
  ErrorCode error;
  const auto address = asio::ip::make_address(text.substr(0, slash), error);
  const int all = address.is_v6() ? 128 : 32;
  const auto bits = slash == std::string::npos ? all : parse_decimal(text.substr(slash + 1), {0, all});
  if (error || !bits) return std::nullopt;
  const auto wrapped =
      address.is_v6() ? address.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4());
  Network network;
  network.bytes_ = wrapped.to_bytes();
  network.bits_ = static_cast<int>(*bits) + 128 - all;
  return network;
}

bool Network::contains(const Network& other) const {
  for (int bit = 0; bit < bits_; ++bit) {
    if (((bytes_.at(bit / 8) ^ other.bytes_.at(bit / 8)) & (0x80U >> (bit % 8))) != 0) return false;
  }
  return other.bits_ >= bits_;
}

}  // namespace interlace
