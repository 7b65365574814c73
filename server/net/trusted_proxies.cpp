#include "server/net/trusted_proxies.hpp"

#include <algorithm>

#include "common/base/bad_value.hpp"
#include "common/base/split.hpp"
#include "proto/wire/address.hpp"
#include "server/net/asio.hpp"

namespace interlace {
namespace {

constexpr const char* unknown_guest = "unknown";

/// Some proxies add the guest's port.
std::string forwarded_address(std::string_view entry) {
  try {
    ErrorCode error;
    const auto address = asio::ip::make_address(parse_address(entry).host, error);
    return error ? unknown_guest : unwrapped(address).to_string();
  } catch (const BadValue&) {
    return unknown_guest;
  }
}

}  // namespace

bool TrustedProxies::add(const std::string& text) {
  if (text == "localhost") return add("127.0.0.1") && add("::1");
  const auto network = Network::parse(text);
  if (network) networks_.push_back(*network);
  return network.has_value();
}

bool TrustedProxies::trusts(const std::string& address) const {
  const auto asked = networks_.empty() ? std::nullopt : Network::parse(address);
  return asked && std::ranges::any_of(networks_, [&](const Network& it) { return it.contains(*asked); });
}

std::string TrustedProxies::guest_behind(std::string sender, std::string_view forwarded_for) const {
  // Each proxy adds its own sender at the end. All before the last that a trusted one added may be forged.
  auto entries = split_at_any(forwarded_for, ", \t");
  for (; !entries.empty() && trusts(sender); entries.pop_back()) sender = forwarded_address(entries.back());
  return sender;
}

}  // namespace interlace
