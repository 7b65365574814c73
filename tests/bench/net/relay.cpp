#include "tests/bench/net/relay.hpp"

#include <array>
#include <iostream>
#include <list>

#include "common/base/time.hpp"
#include "server/net/asio.hpp"

namespace interlace::bench {
namespace {

class Relay {
 public:
  void run() {
    std::cout << "listening on " << acceptor_.local_endpoint() << '\n' << std::flush;
    accept();
    io_.run();
  }

 private:
  struct Guest {
    tcp::socket socket;
    std::array<char, 1024> buffer{};
    std::string partial;
    std::size_t seen = 0;  // of the news
  };

  void accept() {
    acceptor_.async_accept([this](ErrorCode error, tcp::socket socket) {
      if (error) return;
      socket.set_option(tcp::no_delay{true});
      read(guests_.emplace_back(Guest{std::move(socket), {}, {}, news_.size()}));
      accept();
    });
  }

  void read(Guest& guest) {
    guest.socket.async_read_some(asio::buffer(guest.buffer),
                                 [this, &guest](ErrorCode error, std::size_t count) {
                                   if (error) return;
                                   guest.partial.append(guest.buffer.data(), count);
                                   const std::size_t whole_lines = guest.partial.rfind('\n') + 1;
                                   news_.append(guest.partial, 0, whole_lines);
                                   guest.partial.erase(0, whole_lines);
                                   update(guest);
                                   broadcast_when_due();
                                   read(guest);
                                 });
  }

  void update(Guest& guest) {
    ErrorCode gone;
    while (guest.seen < news_.size() && !gone) {
      guest.seen += guest.socket.write_some(asio::buffer(news_) + guest.seen, gone);
    }
  }

  void broadcast_when_due() {
    if (timer_is_set_) return;
    if (std::chrono::steady_clock::now() >= next_broadcast_) {
      broadcast();
      return;
    }
    timer_is_set_ = true;
    timer_.expires_at(next_broadcast_);
    timer_.async_wait([this](ErrorCode /*cancelled*/) { broadcast(); });
  }

  void broadcast() {
    timer_is_set_ = false;
    next_broadcast_ = std::chrono::steady_clock::now() + 4ms;
    for (Guest& guest : guests_) {
      update(guest);
      guest.seen = 0;
    }
    news_.clear();
  }

  asio::io_context io_{1};
  tcp::acceptor acceptor_{io_, {asio::ip::address_v4::loopback(), 0}};
  asio::steady_timer timer_{io_};
  bool timer_is_set_ = false;
  Time next_broadcast_;
  std::list<Guest> guests_;
  std::string news_;
};

}  // namespace

void run_relay() {
  Relay{}.run();
}

}  // namespace interlace::bench
