#include <algorithm>
#include <memory>
#include <optional>
#include <vector>

#include "common/system/platform.hpp"
#include "server/hub/json_connection.hpp"
#include "server/net/reception.hpp"

namespace interlace {
namespace {

constexpr Duration longest_linger = 1s;
/// Small, so that one connection's turn is short however many lines it has sent.
constexpr std::size_t line_turn_bytes = 1024;
constexpr std::size_t ignored_turn_bytes = 32 << 10;

/// A socket that carries bare lines. It moves bytes to and from a JsonConnection.
class LineConnection final : public OpenSocket, public std::enable_shared_from_this<LineConnection> {
 public:
  LineConnection(Reception& reception, tcp::socket socket, std::string address);

  void start(std::string_view first);
  std::optional<Time> idle_since() const override { return closed_ ? std::nullopt : lingering_; }
  void close() override;

 private:
  void read();
  void take(std::string_view bytes);
  void write();
  void wait_until_writable();
  void linger();

  tcp::socket socket_;
  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonConnection lines_;
  PlayBudget budget_;
  Duration patience_;
  std::vector<char> buffer_ = std::vector<char>(line_turn_bytes);
  bool blocked_ = false;
  bool awaiting_writable_ = false;
  bool read_held_ = false;
  std::optional<Time> lingering_;  // since when
  bool closed_ = false;
};

LineConnection::LineConnection(Reception& reception, tcp::socket socket, std::string address)
    : OpenSocket(std::move(address)),
      socket_(std::move(socket)),
      read_timer_(socket_.get_executor()),
      deadline_(socket_.get_executor()),
      lines_(
          *reception.hub,
          [this] {
            if (!blocked_ || lines_.finished()) write();
          },
          [this] { return blocked_ || is_backed_up(socket_); }),
      budget_(reception.budgets.of(this->address(), platform::now())),
      patience_(reception.patience) {}

void LineConnection::start(std::string_view first) {
  lines_.open(address(), platform::now());
  first.empty() ? read() : take(first);
}

void LineConnection::close() {
  closed_ = true;
  ErrorCode ignored;
  socket_.close(ignored);
  read_timer_.cancel();
  deadline_.cancel();
  lines_.close(platform::now());
}

void LineConnection::read() {
  read_held_ = lines_.congested() && !lines_.finished();
  if (closed_ || read_held_) return;
  socket_.async_read_some(asio::buffer(buffer_),
                          [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                            if (error || closed_) {
                              close();
                            } else {
                              take({buffer_.data(), count});
                            }
                          });
}

void LineConnection::take(std::string_view bytes) {
  const Time now = platform::now();
  const Duration own_pause = lines_.receive(bytes, now);
  const Duration pause = std::max(own_pause, budget_.spend(lines_.take_cost(), now));
  if (lines_.finished() && bytes.size() == line_turn_bytes) buffer_.resize(ignored_turn_bytes);
  if (pause == Duration::zero() || closed_) {
    read();
    return;
  }
  read_timer_.expires_after(pause);
  read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
}

/// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
void LineConnection::write() {
  while (!closed_ && !lines_.outgoing().empty()) {
    ErrorCode error;
    const std::string_view bytes = lines_.outgoing();
    const std::size_t count = socket_.write_some(asio::buffer(bytes), error);
    if (error == asio::error::would_block || error == asio::error::try_again) {
      wait_until_writable();
      break;
    }
    // After a reset, what the other end sent last may still be waiting to be read, and may be its `bye`.
    if (error) linger();
    lines_.wrote(error ? bytes.size() : count);
    if (std::exchange(blocked_, false) && !lingering_) deadline_.cancel();
  }
  if (closed_) return;
  if (lines_.finished()) linger();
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

/// Closing with input unread would reset the connection and lose the last message, so the other end is given
/// a moment to close first.
void LineConnection::linger() {
  ErrorCode ignored;
  if (!blocked_) socket_.shutdown(tcp::socket::shutdown_send, ignored);
  if (lingering_) return;
  lingering_ = platform::now();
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
