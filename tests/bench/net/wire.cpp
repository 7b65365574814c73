#include "tests/bench/net/wire.hpp"

#include <array>
#include <boost/beast/websocket/stream.hpp>
#include <stdexcept>

namespace interlace::bench {
namespace {

namespace websocket = boost::beast::websocket;

/// A connected socket that counts what it reads.
class CountingSocket : public tcp::socket {
 public:
  CountingSocket(asio::io_context& io, std::uint16_t port) : tcp::socket(io) {
    connect({asio::ip::address_v4::loopback(), port});
    set_option(tcp::no_delay{true});
  }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    tcp::socket::async_read_some(
        buffers, [this, handler = std::move(handler)](ErrorCode error, std::size_t count) mutable {
          if (error) throw std::runtime_error{"a connection ended: " + error.message()};
          count_ += static_cast<std::int64_t>(count);
          handler(error, count);
        });
  }
  std::int64_t count() const { return count_; }

 private:
  std::int64_t count_ = 0;
};

// Beast asks for these of any socket but Asio's own. The generator never closes politely.
[[maybe_unused]] void teardown(boost::beast::role_type /*role*/, CountingSocket& socket, ErrorCode& error) {
  socket.close(error);
}

template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, CountingSocket& /*socket*/, Handler /*handler*/) {
  throw std::runtime_error{"the server closed a WebSocket"};
}

template <class Stream>
class WireOver final : public Wire {
 public:
  WireOver(asio::io_context& io, std::uint16_t port, Reader reader)
      : stream_(io, port), reader_(std::move(reader)) {
    if constexpr (is_web) {
      stream_.set_option(websocket::permessage_deflate{.client_enable = true});
      stream_.handshake("127.0.0.1", "/play");
    }
    read();
  }

  void write(std::string_view line) override {
    if constexpr (is_web) {
      stream_.write(asio::buffer(line));
    } else {
      while (!line.empty()) line.remove_prefix(stream_.write_some(asio::buffer(line)));
    }
  }

  std::int64_t bytes_read() override { return boost::beast::get_lowest_layer(stream_).count(); }

 private:
  static constexpr bool is_web = !std::is_same_v<Stream, CountingSocket>;

  void read() {
    stream_.async_read_some(asio::buffer(buffer_), [this](ErrorCode error, std::size_t count) {
      if (error) throw std::runtime_error{"a frame was bad: " + error.message()};
      reader_({buffer_.data(), count});
      read();
    });
  }

  Stream stream_;
  Reader reader_;
  std::array<char, 16384> buffer_{};
};

}  // namespace

std::unique_ptr<Wire> plain_wire(asio::io_context& io, std::uint16_t port, Wire::Reader reader) {
  return std::make_unique<WireOver<CountingSocket>>(io, port, std::move(reader));
}

std::unique_ptr<Wire> web_wire(asio::io_context& io, std::uint16_t port, Wire::Reader reader) {
  return std::make_unique<WireOver<websocket::stream<CountingSocket>>>(io, port, std::move(reader));
}

}  // namespace interlace::bench
