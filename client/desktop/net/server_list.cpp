#include "client/desktop/net/server_list.hpp"

#include <algorithm>

#include "proto/wire/server_codec.hpp"
#include "server/net/listen_config.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_servers = 100;
/// Long enough for a few questions to be lost on bad Wi-Fi.
constexpr Duration server_memory = 3500ms;

}  // namespace

void ServerList::hear(std::string_view datagram, const std::string& sender, Time asked, Time now) {
  const auto info = decode_server_info(datagram);
  if (!info || info->port == 0) return;
  const bool names_its_address = info->address && is_bind_address(*info->address);
  const FoundServer heard{*info, {names_its_address ? *info->address : sender, info->port}, now - asked, now};
  const auto known = std::ranges::find(servers_, info->id, [](const FoundServer& it) { return it.info.id; });
  if (known == servers_.end()) {
    const auto place = std::ranges::upper_bound(servers_, info->name, {},
                                                [](const FoundServer& it) { return it.info.name; });
    if (servers_.size() < most_servers) servers_.insert(place, heard);
  } else if (known->address == heard.address && known->heard <= asked) {
    // A server on two networks keeps the address that answered first, for as long as that answers.
    *known = heard;
  }
}

void ServerList::forget_silent(Time now) {
  std::erase_if(servers_, [&](const FoundServer& server) { return now - server.heard > server_memory; });
}

}  // namespace interlace
