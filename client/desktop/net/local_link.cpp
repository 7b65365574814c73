#include "client/desktop/net/local_link.hpp"

namespace interlace {
namespace {

ServerConfig embedded(ServerConfig config) {
  config.room.embedded = true;
  return config;
}

}  // namespace

LocalLink::LocalLink(ServerConfig config, Hello hello, const std::filesystem::path& slots, Stay stay)
    : server_(embedded(std::move(config))), slot_(slots, std::move(stay), hello.players) {
  server_.attach_owner([this](ServerMessage message) { inbox_.put(std::move(message)); });
  server_.post_from_owner(slot_.introduced(std::move(hello)));
  thread_ = std::thread{[this] { server_.run(); }};
}

LocalLink::~LocalLink() {
  server_.stop();
  thread_.join();
}

}  // namespace interlace
