#include "server/net/trusted_proxies.hpp"

#include <algorithm>
#include <optional>

#include "common/base/bad_value.hpp"
#include "common/base/range.hpp"
#include "common/base/split.hpp"
#include "proto/wire/address.hpp"
#include "server/net/asio.hpp"

namespace interlace {
namespace {

std::optional<asio::ip::address> ip_in(const std::string& text) {
  ErrorCode error;
  const auto address = asio::ip::make_address(text, error);
  return error ? std::nullopt : std::optional{address};
}

std::array<unsigned char, 16> wrapped_bytes(const asio::ip::address& address) {
  return (address.is_v6() ? address.to_v6() : asio::ip::make_address_v6(asio::ip::v4_mapped, address.to_v4()))
      .to_bytes();
}

/// Some proxies add the client's port.
std::optional<asio::ip::address> forwarded_ip(std::string_view entry) {
  try {
    return ip_in(parse_address(entry).host);
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace

bool TrustedProxies::add(const std::string& text) {
  if (text == "localhost") return add("127.0.0.1") && add("::1");
  const std::size_t slash = text.find('/');
  const auto address = ip_in(text.substr(0, slash));
  if (!address) return false;
  const int all = address->is_v6() ? 128 : 32;
  const auto bits = slash == std::string::npos ? all : parse_decimal(text.substr(slash + 1), {0, all});
  if (bits) networks_.push_back({wrapped_bytes(*address), static_cast<int>(*bits) + 128 - all});
  return bits.has_value();
}

std::string TrustedProxies::client_of(std::string sender, std::string_view forwarded_for) const {
  // Each proxy adds its own client at the end. All before the last that a trusted one added may be forged.
  auto entries = split_at_any(forwarded_for, ", \t");
  for (; !entries.empty() && trusts(sender); entries.pop_back()) {
    const auto address = forwarded_ip(entries.back());
    if (!address) break;
    sender = unwrapped(*address).to_string();
  }
  return sender;
}

bool TrustedProxies::trusts(const std::string& address) const {
  const auto ip = ip_in(address);
  if (!ip) return false;
  return std::ranges::any_of(networks_, [bytes = wrapped_bytes(*ip)](const Network& network) {
    for (int bit = 0; bit < network.bits; ++bit) {
      if (((bytes.at(bit / 8) ^ network.bytes.at(bit / 8)) & (0x80U >> (bit % 8))) != 0) return false;
    }
    return true;
  });
}

}  // namespace interlace
