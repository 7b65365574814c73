#include "client/desktop/net/finder.hpp"

#include <array>
#include <mutex>
#include <set>
#include <thread>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/wire/client_codec.hpp"
#include "server/net/asio.hpp"

namespace interlace {

class Finder::Loop {
 public:
  Loop() {
    ErrorCode error;
    socket_.open(udp::v4(), error);
    if (!error) socket_.set_option(udp::socket::broadcast{true}, error);
    if (!error) socket_.bind({udp::v4(), 0}, error);
    if (!error) socket_.non_blocking(true, error);
    if (error) {
      log_warning("cannot look for servers: " + error.message());
    } else {
      ask();
      receive();
    }
    thread_ = std::thread{[this] { io_.run(); }};
  }
  Loop(const Loop&) = delete;
  Loop& operator=(const Loop&) = delete;
  ~Loop() {
    io_.stop();
    thread_.join();
  }

  std::vector<FoundServer> servers() {
    const std::scoped_lock lock{mutex_};
    list_.forget_silent(platform::now());
    return list_.servers();
  }

 private:
  void ask() {
    // Each interface's own address, since 255.255.255.255 needs a default route and leaves by one only.
    std::set<std::string> targets{"127.255.255.255", "127.0.0.1"};
    for (const platform::Interface& found : platform::interfaces()) targets.insert(found.broadcast);
    const std::string question = encode_discover_datagram();
    asked_ = platform::now();
    for (const std::string& target : targets) {
      ErrorCode error;
      const auto address = asio::ip::make_address_v4(target, error);
      if (!error) socket_.send_to(asio::buffer(question), {address, default_port}, 0, error);
    }
    timer_.expires_after(1s);
    timer_.async_wait([this](ErrorCode /*cancelled*/) { ask(); });
  }

  void receive() {
    socket_.async_receive_from(asio::buffer(buffer_), sender_, [this](ErrorCode error, std::size_t count) {
      if (!error) {
        const std::scoped_lock lock{mutex_};
        list_.hear({buffer_.data(), count}, sender_.address().to_string(), asked_, platform::now());
      }
      receive();
    });
  }

  asio::io_context io_{1};
  udp::socket socket_{io_};
  asio::steady_timer timer_{io_};
  udp::endpoint sender_;
  std::array<char, 2048> buffer_{};
  Time asked_;
  std::mutex mutex_;
  ServerList list_;
  std::thread thread_;
};

Finder::Finder() : loop_(std::make_unique<Loop>()) {}

Finder::~Finder() = default;

std::vector<FoundServer> Finder::servers() const {
  return loop_->servers();
}

}  // namespace interlace
