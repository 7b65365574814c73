#include "tests/bench/net/relay.hpp"

#include "server/net/asio.hpp"

// clang-format off: Beast includes Asio, which needs what asio.hpp does first.
#include <boost/beast/websocket/stream.hpp>

#include <array>
#include <iostream>
#include <list>

#include "common/base/time.hpp"
#include "server/web/frame_writer.hpp"
// clang-format on

namespace interlace::bench {
namespace {

using WebStream = boost::beast::websocket::stream<tcp::socket, false>;

template <class Stream>
class RelayRoom {
 public:
  explicit RelayRoom(asio::io_context& io) : timer_(io) {}

  int size() const { return static_cast<int>(guests_.size()); }

  void admit(tcp::socket socket) {
    socket.set_option(tcp::no_delay{true});
    Guest& guest = guests_.emplace_back(Guest{Stream{std::move(socket)}, {}, {}, news_.size()});
    if constexpr (is_web) guest.stream.accept();
    read(guest);
  }

 private:
  static constexpr bool is_web = std::is_same_v<Stream, WebStream>;

  struct Guest {
    Stream stream;
    std::array<char, 1024> buffer{};
    std::string partial;
    std::size_t seen = 0;  // of the news
  };

  void read(Guest& guest) {
    guest.stream.async_read_some(
        asio::buffer(guest.buffer), [this, &guest](ErrorCode error, std::size_t count) {
          if (error) return;
          guest.partial.append(guest.buffer.data(), count);
          const std::size_t whole_lines = guest.partial.rfind('\n') + 1;
          const std::string_view lines{guest.partial.data(), whole_lines};
          is_web ? frames_.append_message(news_, lines, true, {}) : void(news_ += lines);
          guest.partial.erase(0, whole_lines);
          update(guest);
          broadcast_when_due();
          read(guest);
        });
  }

  void update(Guest& guest) {
    ErrorCode gone;
    while (guest.seen < news_.size() && !gone)
      guest.seen +=
          boost::beast::get_lowest_layer(guest.stream).write_some(asio::buffer(news_) + guest.seen, gone);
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

  asio::steady_timer timer_;
  bool timer_is_set_ = false;
  Time next_broadcast_;
  std::list<Guest> guests_;
  FrameWriter frames_;
  std::string news_;
};

template <class Stream>
class Relay {
 public:
  explicit Relay(int room_size) : room_size_(room_size) {}

  void run() {
    std::cout << "listening on " << acceptor_.local_endpoint() << '\n' << std::flush;
    accept();
    io_.run();
  }

 private:
  void accept() {
    acceptor_.async_accept([this](ErrorCode error, tcp::socket socket) {
      if (error) return;
      if (rooms_.empty() || rooms_.back().size() == room_size_) rooms_.emplace_back(io_);
      rooms_.back().admit(std::move(socket));
      accept();
    });
  }

  int room_size_;
  asio::io_context io_{1};
  tcp::acceptor acceptor_{io_, {asio::ip::address_v4::loopback(), 0}};
  std::list<RelayRoom<Stream>> rooms_;
};

}  // namespace

void run_relay(bool is_web, int room_size) {
  is_web ? Relay<WebStream>{room_size}.run() : Relay<tcp::socket>{room_size}.run();
}

}  // namespace interlace::bench
