#pragma once

#include <chrono>
#include <functional>
#include <utility>

#include "common/base/time.hpp"
#include "server/net/asio.hpp"

namespace interlace {

/// A socket that charges for all that is read from it, and waits before it reads on. Beast reads through it,
/// so even what Beast passes over in silence is charged.
class MeteredSocket {
 public:
  /// Takes the bytes of one read, and says how long to wait.
  using Charge = std::function<Duration(std::int64_t bytes)>;
  using executor_type = tcp::socket::executor_type;  // NOLINT(readability-identifier-naming): Asio's name

  MeteredSocket(tcp::socket socket, Charge charge)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), charge_(std::move(charge)) {}

  executor_type get_executor() { return socket_.get_executor(); }
  tcp::socket& next_layer() { return socket_; }

  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler handler) {
    if (pause_ == Duration::zero() || !socket_.is_open()) {
      read_now(buffers, std::move(handler));
      return;
    }
    timer_.expires_after(pause_);
    timer_.async_wait([this, buffers, handler = std::move(handler)](ErrorCode /*cancelled*/) mutable {
      read_now(buffers, std::move(handler));
    });
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    socket_.async_write_some(buffers, std::move(handler));
  }

  /// Reads to the end, since closing with input unread would reset the connection and lose what was last
  /// sent.
  template <class Done>
  void drain(asio::mutable_buffer scratch, const Done& done) {
    draining_ = true;
    async_read_some(scratch, [this, scratch, done](ErrorCode error, std::size_t /*count*/) {
      error ? done() : drain(scratch, done);
    });
  }

  void close() {
    ErrorCode ignored;
    socket_.close(ignored);
    timer_.cancel();
  }

 private:
  /// Someone in the middle of a huge write can read why it was closed only once that write has ended.
  static constexpr std::int64_t discount_when_draining = 64;

  template <class Buffers, class Handler>
  void read_now(const Buffers& buffers, Handler handler) {
    socket_.async_read_some(
        buffers, [this, handler = std::move(handler)](ErrorCode error, std::size_t count) mutable {
          pause_ = charge_(static_cast<std::int64_t>(count) / (draining_ ? discount_when_draining : 1));
          handler(error, count);
        });
  }

  tcp::socket socket_;
  asio::steady_timer timer_;
  Charge charge_;
  Duration pause_{};
  bool draining_ = false;
};

}  // namespace interlace
