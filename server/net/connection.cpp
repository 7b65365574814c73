#include "server/net/connection.hpp"

#include "common/system/platform.hpp"

namespace interlace {
namespace {

/// With the system's own size, megabytes of stale state would queue for a client that has stopped reading.
constexpr int send_buffer_bytes = 32 << 10;
constexpr Duration longest_linger = 1s;

}  // namespace

Connection::Connection(tcp::socket socket, Hub& hub, Duration patience)
    : socket_(std::move(socket)),
      read_timer_(socket_.get_executor()),
      deadline_(socket_.get_executor()),
      peer_(hub,
            [this] {
              if (!blocked_ || peer_.finished()) write();
            }),
      patience_(patience) {}

void Connection::start() {
  ErrorCode error;
  const tcp::endpoint remote = socket_.remote_endpoint(error);
  if (!error) socket_.non_blocking(true, error);
  if (!error) socket_.set_option(tcp::no_delay{true}, error);
  if (!error) socket_.set_option(tcp::socket::send_buffer_size{send_buffer_bytes}, error);
  if (!error) socket_.set_option(tcp::socket::keep_alive{true}, error);
  if (error) return;
  platform::quicken_keep_alive(static_cast<std::intptr_t>(socket_.native_handle()), patience_);
  peer_.open(unwrapped(remote.address()).to_string(), platform::now());
  read();
}

void Connection::close() {
  closed_ = true;
  ErrorCode ignored;
  socket_.close(ignored);
  read_timer_.cancel();
  deadline_.cancel();
  peer_.close(platform::now());
}

void Connection::read() {
  read_held_ = peer_.congested() && !peer_.finished();
  if (closed_ || read_held_) return;
  socket_.async_read_some(asio::buffer(buffer_),
                          [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                            if (error || closed_) {
                              close();
                            } else {
                              read_after(peer_.receive({buffer_.data(), count}, platform::now()));
                            }
                          });
}

void Connection::read_after(Duration pause) {
  if (pause == Duration::zero() || closed_) {
    read();
    return;
  }
  read_timer_.expires_after(pause);
  read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
}

/// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
void Connection::write() {
  while (!closed_ && !peer_.outgoing().empty()) {
    ErrorCode error;
    const std::string_view bytes = peer_.outgoing();
    const std::size_t count = socket_.write_some(asio::buffer(bytes), error);
    if (error == asio::error::would_block || error == asio::error::try_again) {
      wait_until_writable();
      break;
    }
    // After a reset, what the client sent last may still be waiting to be read, and may be its `bye`.
    if (error) linger();
    peer_.wrote(error ? bytes.size() : count);
    if (std::exchange(blocked_, false) && !lingering_) deadline_.cancel();
  }
  if (closed_) return;
  if (peer_.finished()) linger();
  if (read_held_) read();
}

void Connection::wait_until_writable() {
  if (!std::exchange(blocked_, true) && !lingering_) {
    deadline_.expires_after(patience_);
    deadline_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
      if (cancelled || !blocked_) return;
      // The system reports room only once there is a lot, so a slow reader may have made some unseen.
      const auto expired = deadline_.expiry();
      write();
      if (blocked_ && deadline_.expiry() == expired && expired <= std::chrono::steady_clock::now()) close();
    });
  }
  if (std::exchange(awaiting_writable_, true)) return;
  socket_.async_wait(tcp::socket::wait_write, [this, self = shared_from_this()](ErrorCode /*met again*/) {
    awaiting_writable_ = false;
    write();
  });
}

/// Closing with input unread would reset the connection and lose the last message, so the client is given a
/// moment to close first.
void Connection::linger() {
  ErrorCode ignored;
  if (!blocked_) socket_.shutdown(tcp::socket::shutdown_send, ignored);
  if (std::exchange(lingering_, true)) return;
  deadline_.expires_after(longest_linger);
  deadline_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { close(); });
}

}  // namespace interlace
