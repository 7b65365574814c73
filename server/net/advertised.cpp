#include "server/net/advertised.hpp"

#include <algorithm>
#include <array>
#include <tuple>

#include "common/base/text.hpp"
#include "server/web/web_address.hpp"

namespace interlace {
namespace {

bool is_ipv6_text(const std::string& address) {
  return address.find(':') != std::string::npos;
}

/// Whether it leads to containers, virtual machines or a VPN. A bridge such as br0 usually is the LAN.
bool is_virtual(const platform::Interface& found) {
  constexpr auto beginnings = std::to_array<std::string_view>(
      {"br-",    "cali",    "cni",        "docker", "flannel",   "ham",      "incus", "lxc",      "lxd",
       "mpqemu", "openvpn", "podman",     "ppp",    "tailscale", "tap",      "tun",   "utun",     "vbox",
       "veth",   "virbr",   "virtualbox", "vmnet",  "vmware",    "waydroid", "wg",    "zerotier", "zt"});
  const std::string name = folded(found.name);
  const bool is_tunnel = found.broadcast.empty() && !is_ipv6_text(found.address);
  return is_tunnel ||
         std::ranges::any_of(beginnings, [&](std::string_view it) { return name.starts_with(it); });
}

/// Lower is likelier. Homes and clubs use 192.168 most, and a phone's hotspot 172.20.
int rarity_of(const std::string& address) {
  if (address.starts_with("192.168.")) return 0;
  if (address.starts_with("10.") || address.starts_with("172.")) return 1;
  if (is_ipv6_text(address)) return 3;
  return address.starts_with("169.254.") ? 4 : 2;
}

}  // namespace

std::vector<Address> reachable_addresses(const Address& bound, std::vector<platform::Interface> interfaces) {
  if (bound.host != "::" && bound.host != "0.0.0.0") return {bound};
  std::ranges::stable_sort(interfaces, {}, [](const platform::Interface& it) {
    return std::tuple{is_virtual(it), rarity_of(it.address)};
  });
  std::vector<Address> addresses;
  for (const platform::Interface& found : interfaces) {
    if (is_ipv6_text(bound.host) || !is_ipv6_text(found.address))
      addresses.push_back({found.address, bound.port});
  }
  if (addresses.empty()) addresses.push_back({"127.0.0.1", bound.port});
  return addresses;
}

std::vector<std::string> page_urls(const std::vector<Address>& addresses) {
  std::vector<std::string> urls;
  for (const Address& address : addresses) {
    // A browser takes no address that needs the name of an interface.
    const bool is_scoped = address.host.find('%') != std::string::npos;
    if (!is_scoped && urls.size() < most_urls) urls.push_back("http://" + with_port(address) + '/');
  }
  return urls;
}

}  // namespace interlace
