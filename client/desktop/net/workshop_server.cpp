#include "client/desktop/net/workshop_server.hpp"

namespace interlace {

WorkshopServer::WorkshopServer(const ArchiveConfig& archive) {
  // A browser keeps its drafts by the port, so that should be the same each time.
  ServerConfig config{.listen = ListenConfig{"127.0.0.1", default_port - 1, false}, .archive = archive};
  try {
    server_.emplace(config);
  } catch (const ListenError&) {
    config.listen->port = 0;
    server_.emplace(config);
  }
  url_ = "http://" + with_port(server_->listening_on().value()) + "/";
  thread_ = std::thread{[this] { server_->run(); }};
}

WorkshopServer::~WorkshopServer() {
  server_->stop();
  thread_.join();
}

}  // namespace interlace
