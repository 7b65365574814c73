#include "server/net/listener.hpp"

#include <fmt/core.h>

#include <boost/asio/ip/v6_only.hpp>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/wire/address.hpp"

namespace interlace {
namespace {

/// The room's 256, and those that are being told to go. Beyond this, newcomers wait in the system's queue.
constexpr std::size_t most_sockets = 768;

asio::ip::address bind_address(const std::string& text, ErrorCode& error) {
  return asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
}

std::string advice_on(ErrorCode error) {
  if (error == asio::error::address_in_use) {
    return "the port is in use, perhaps by another Interlace server. Stop that one, or choose another with "
           "--port";
  }
  if (error == asio::error::access_denied) return "permission denied. Choose a port above 1023 with --port";
  return error.message() + ". Check that --bind names an address of this machine";
}

}  // namespace

Listener::Listener(asio::io_context& io, const ListenConfig& config, Hub& hub, Duration patience)
    : acceptor_(io), retry_(io), hub_(&hub), patience_(patience) {
  ErrorCode error;
  if (config.bind.empty()) {
    error = listen({tcp::v6(), config.port});
    if (error && error != asio::error::address_in_use) error = listen({tcp::v4(), config.port});
  } else if (const auto address = bind_address(config.bind, error); !error) {
    error = listen({address, config.port});
  }
  if (error) {
    const std::string where =
        config.bind.empty() ? fmt::format("port {}", config.port) : with_port({config.bind, config.port});
    throw ListenError{fmt::format("cannot listen on {}: {}", where, advice_on(error)),
                      error == asio::error::address_in_use};
  }
  accept();
}

void Listener::stop_accepting() {
  ErrorCode ignored;
  acceptor_.close(ignored);
  retry_.cancel();
}

void Listener::close_connections() {
  for (const auto& weak : connections_) {
    if (const auto connection = weak.lock()) connection->close();
  }
}

ErrorCode Listener::listen(const tcp::endpoint& endpoint) {
  ErrorCode error;
  if (acceptor_.is_open()) acceptor_.close(error);
  acceptor_.open(endpoint.protocol(), error);
  if (!error) platform::allow_restart(acceptor_.native_handle());
  if (!error && endpoint.address().is_v6()) acceptor_.set_option(asio::ip::v6_only{false}, error);
  if (!error) acceptor_.bind(endpoint, error);
  if (!error) acceptor_.listen(tcp::acceptor::max_listen_connections, error);
  if (!error) endpoint_ = acceptor_.local_endpoint(error);
  return error;
}

void Listener::accept() {
  if (!acceptor_.is_open()) return;
  std::erase_if(connections_, [](const auto& weak) { return weak.expired(); });
  if (connections_.size() >= most_sockets) {
    accept_later();
    return;
  }
  acceptor_.async_accept([this](ErrorCode error, tcp::socket socket) {
    if (!acceptor_.is_open()) return;
    if (error) {
      // Out of descriptors, most likely: trying again at once would spin.
      if (warnings_.allow(platform::now()))
        log_warning("cannot accept a connection for now: " + error.message());
      accept_later();
      return;
    }
    const auto connection = std::make_shared<Connection>(std::move(socket), *hub_, patience_);
    connections_.push_back(connection);
    connection->start();
    accept();
  });
}

void Listener::accept_later() {
  retry_.expires_after(100ms);
  retry_.async_wait([this](ErrorCode /*cancelled*/) { accept(); });
}

}  // namespace interlace
