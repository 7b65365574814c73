#pragma once

#include <string>
#include <vector>

#include "common/system/platform.hpp"
#include "proto/wire/address.hpp"

namespace interlace {

/// Where guests may reach a server that listens at `bound`, the likeliest to be their LAN first. Never empty.
std::vector<Address> reachable_addresses(const Address& bound, std::vector<platform::Interface> interfaces);

/// The URLs of the page at those addresses.
std::vector<std::string> page_urls(const std::vector<Address>& addresses);

}  // namespace interlace
