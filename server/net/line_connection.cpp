#include <array>
#include <memory>

#include "common/system/platform.hpp"
#include "server/hub/json_connection.hpp"
#include "server/net/reception.hpp"

namespace interlace {
namespace {

constexpr Duration longest_linger = 1s;

/// A socket that carries bare lines. It moves bytes to and from a JsonConnection.
class LineConnection final : public OpenSocket, public std::enable_shared_from_this<LineConnection> {
 public:
  LineConnection(Reception& reception, tcp::socket socket, std::string address);

  void start(std::string_view first);
  void close() override;

 private:
  void read();
  void read_after(Duration pause);
  void write();
  void wait_until_writable();
  void linger();

  tcp::socket socket_;
  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonConnection peer_;
  Duration patience_;
  // Small, so that one client's turn is short however many lines it has sent.
  std::array<char, 1024> buffer_{};
  bool blocked_ = false;
  bool awaiting_writable_ = false;
  bool read_held_ = false;
  bool lingering_ = false;
  bool closed_ = false;
};

LineConnection::LineConnection(Reception& reception, tcp::socket socket, std::string address)
    : OpenSocket(std::move(address)),
      socket_(std::move(socket)),
      read_timer_(socket_.get_executor()),
      deadline_(socket_.get_executor()),
      peer_(
          *reception.hub,
          [this] {
            if (!blocked_ || peer_.finished()) write();
          },
          [this] { return blocked_ || is_backed_up(socket_); }),
      patience_(reception.patience) {}

void LineConnection::start(std::string_view first) {
  peer_.open(address(), platform::now());
  read_after(first.empty() ? Duration::zero() : peer_.receive(first, platform::now()));
}

void LineConnection::close() {
  closed_ = true;
  ErrorCode ignored;
  socket_.close(ignored);
  read_timer_.cancel();
  deadline_.cancel();
  peer_.close(platform::now());
}

void LineConnection::read() {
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

void LineConnection::read_after(Duration pause) {
  if (pause == Duration::zero() || closed_) {
    read();
    return;
  }
  read_timer_.expires_after(pause);
  read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
}

/// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
void LineConnection::write() {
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

void LineConnection::wait_until_writable() {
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
void LineConnection::linger() {
  ErrorCode ignored;
  if (!blocked_) socket_.shutdown(tcp::socket::shutdown_send, ignored);
  if (std::exchange(lingering_, true)) return;
  deadline_.expires_after(longest_linger);
  deadline_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { close(); });
}

}  // namespace

void serve_lines(Reception& reception, tcp::socket socket, std::string address, std::string_view first) {
  const auto connection = std::make_shared<LineConnection>(reception, std::move(socket), std::move(address));
  reception.sockets.add(connection);
  connection->start(first);
}

}  // namespace interlace
