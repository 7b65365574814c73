#pragma once

#include <string>
#include <string_view>

#include "server/hub/rooms.hpp"
#include "server/net/asio.hpp"
#include "server/net/backlog.hpp"
#include "server/net/budgets.hpp"
#include "server/net/open_sockets.hpp"
#include "server/net/trusted_proxies.hpp"
#include "server/web/site.hpp"

namespace interlace {

/// What every accepted socket needs. It must last until they are all closed.
struct Reception {
  Rooms* rooms = nullptr;
  const Site* site = nullptr;  // null if the web is off
  TrustedProxies proxies;
  Duration patience{};  // how long a connection may take no byte
  OpenSockets sockets;
  Budgets budgets;
  Backlog backlog;
  bool has_met_untrusted_proxy = false;
};

/// Serves a socket that does not block, in the language of its first bytes.
void serve_socket(Reception& reception, tcp::socket socket, std::string address);

// `first` is what has been read from the socket already.
void serve_lines(Reception& reception, tcp::socket socket, std::string address, std::string_view first);
void serve_http(Reception& reception, tcp::socket socket, std::string address, std::string_view first);

/// Whether the system is holding back what was written, because the other end does not keep up.
bool is_backed_up(tcp::socket& socket);

}  // namespace interlace
