#include "server/net/listener.hpp"

#include <fmt/format.h>

#include <boost/asio/ip/v6_only.hpp>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "server/net/advertised.hpp"

namespace interlace {
namespace {

/// With the system's own size, megabytes of stale state would queue for someone who has stopped reading.
/// Linux doubles it.
constexpr int send_buffer_bytes = 32 << 10;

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

Listener::Listener(asio::io_context& io, const ListenConfig& config, Rooms& rooms, Duration patience)
    : acceptor_(io),
      retry_(io),
      config_(config),
      reception_{.rooms = &rooms, .proxies = config.proxies, .patience = patience} {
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
  if (!config.public_url.empty()) public_url_ = parse_public_url(config.public_url, endpoint_.port());
  if (config.web) reception_.site = &site_.emplace(public_url_);
  announce();
  accept();
}

std::vector<Address> Listener::join_addresses() const {
  return reachable_addresses({endpoint_.address().to_string(), endpoint_.port()}, platform::interfaces());
}

void Listener::stop_accepting() {
  ErrorCode ignored;
  acceptor_.close(ignored);
  retry_.cancel();
  reception_.sockets.dismiss_visitors("shutdown");
}

void Listener::close_connections() {
  reception_.sockets.close_all();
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

void Listener::announce() {
  next_announcement_ = platform::now() + 5s;
  if (site_) {
    urls_ = public_url_ ? std::vector{public_url_->url()} : page_urls(join_addresses());
    site_->advertise(urls_, platform::host_names());
  }
  const auto only =
      endpoint_.address().is_unspecified() ? std::nullopt : std::optional{endpoint_.address().to_string()};
  reception_.rooms->announce_at(endpoint_.port(), only, urls_, platform::now());
}

/// It never waits for room, since the system's queue knows no fairness: a guest would stand behind a flood.
void Listener::accept() {
  if (!acceptor_.is_open()) return;
  acceptor_.async_accept([this](ErrorCode error, tcp::socket socket) {
    if (!acceptor_.is_open()) return;
    if (error) {
      recover_from(error);
      return;
    }
    admit(std::move(socket));
    accept();
  });
}

/// No error ends the accepting, since Linux reports a new socket's own faults here too. Most likely it is out
/// of descriptors, and unless some can be freed, trying again at once would spin.
void Listener::recover_from(ErrorCode error) {
  if (warnings_.allow(platform::now())) log_warning("cannot accept a connection for now: " + error.message());
  retry_.expires_after(reception_.sockets.free_descriptors(platform::now()) ? 0ms : 100ms);
  retry_.async_wait([this](ErrorCode /*cancelled*/) { accept(); });
}

void Listener::admit(tcp::socket socket) {
  // The machine may have joined another network since the last guest came.
  if (platform::now() >= next_announcement_) announce();
  ErrorCode error;
  const tcp::endpoint remote = socket.remote_endpoint(error);
  if (!error) socket.non_blocking(true, error);
  if (!error) socket.set_option(tcp::no_delay{true}, error);
  if (!error) socket.set_option(tcp::socket::send_buffer_size{send_buffer_bytes}, error);
  if (!error) socket.set_option(tcp::socket::keep_alive{true}, error);
  if (error) return;
  platform::quicken_keep_alive(static_cast<std::intptr_t>(socket.native_handle()), reception_.patience);
  serve_socket(reception_, std::move(socket), unwrapped(remote.address()).to_string());
}

}  // namespace interlace
