#include "client/desktop/net/local_link.hpp"

#include <iostream>

namespace interlace {
namespace {

ServerConfig embedded(ServerConfig config) {
  config.room.embedded = true;
  return config;
}

void print_address_of(const Server& server) {
  if (const auto address = server.listening_on())
    std::cout << "listening on " << with_port(*address) << '\n' << std::flush;
}

}  // namespace

LocalLink::LocalLink(ServerConfig config, Hello hello, const std::filesystem::path& slots, Stay stay)
    : server_(embedded(std::move(config))), slot_(slots, std::move(stay), hello.players) {
  print_address_of(server_);
  server_.attach_owner([this](ServerMessage message) { inbox_.put(std::move(message)); });
  server_.post_from_owner(slot_.introduced(std::move(hello)));
  thread_ = std::thread{[this] { server_.run(); }};
}

std::vector<std::string> LocalLink::open_to_network() {
  std::vector<std::string> urls;
  try {
    urls = server_.listen(later);
  } catch (const ListenError& error) {
    if (!error.port_in_use()) throw;
    later.port = 0;
    urls = server_.listen(later);
  }
  print_address_of(server_);
  return urls;
}

LocalLink::~LocalLink() {
  server_.stop();
  thread_.join();
}

}  // namespace interlace
