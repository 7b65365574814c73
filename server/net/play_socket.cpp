#include "server/net/play_socket.hpp"

#include <algorithm>
#include <utility>

#include "common/system/platform.hpp"

namespace interlace {
namespace {

constexpr Duration longest_linger = 1s;

}  // namespace

PlaySocket::PlaySocket(Reception& reception, const tcp::socket::executor_type& executor, std::string address)
    : OpenSocket(std::move(address)),
      read_timer_(executor),
      deadline_(executor),
      lines_(
          *reception.rooms,
          [this] {
            if (!blocked_ || lines_.finished()) write();
          },
          [this] { return blocked_ || is_backed_up(socket()); }, [this] { write_soon(); }),
      budget_(reception.budgets.of(this->address(), platform::now())),
      backlog_(&reception.backlog),
      metrics_(&reception.rooms->metrics()),
      patience_(reception.patience) {}

void PlaySocket::close() {
  closed_ = true;
  ErrorCode ignored;
  socket().close(ignored);
  read_timer_.cancel();
  deadline_.cancel();
  lines_.close(platform::now());
}

void PlaySocket::read() {
  read_held_ = lines_.congested() && !lines_.finished();
  if (!closed_ && !read_held_) read_some();
}

void PlaySocket::take(std::string_view bytes, bool yields) {
  const Time now = platform::now();
  if (!personal_pace_.allow(now)) hasty_until_ = now + 1s;
  if (now >= hasty_until_) {
    take_now(bytes, yields);
    return;
  }
  backlog_->add([this, self = shared_from_this(), bytes, yields] { take_now(bytes, yields); },
                read_timer_.get_executor());
}

void PlaySocket::take_now(std::string_view bytes, bool yields) {
  const Time now = platform::now();
  is_answering_ = true;
  const Duration own_pause = lines_.receive(bytes, now);
  is_answering_ = false;
  if (const int actions = lines_.take_actions(); actions > 0)
    metrics_->note_actions(actions, platform::now() - now);
  const Duration pause = std::max(own_pause, budget_.spend(lines_.take_cost(), now));
  if (closed_ || (pause == Duration::zero() && !yields)) {
    read();
    return;
  }
  read_timer_.expires_after(pause);
  read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
}

void PlaySocket::write() {
  while (!closed_ && !outgoing().empty()) {
    ErrorCode error;
    const std::string_view bytes = outgoing();
    const std::size_t count = socket().write_some(asio::buffer(bytes), error);
    if (error == asio::error::would_block || error == asio::error::try_again) {
      wait_until_writable();
      break;
    }
    // After a reset, what the other end sent last may still be waiting to be read, and may be its `bye`.
    if (error) linger();
    wrote(error ? bytes.size() : count);
    if (std::exchange(blocked_, false) && !lingering_) deadline_.cancel();
  }
  if (closed_) return;
  if (lines_.finished()) linger();
  if (read_held_) read();
}

void PlaySocket::write_soon() {
  if (std::exchange(will_write_soon_, true)) return;
  const auto work = [this, self = shared_from_this()] {
    will_write_soon_ = false;
    if (!blocked_) write();
  };
  backlog_->add(work, read_timer_.get_executor());
}

void PlaySocket::wait_until_writable() {
  if (!std::exchange(blocked_, true) && !lingering_) {
    deadline_.expires_after(patience_);
    deadline_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
      if (cancelled || !blocked_) return;
      // The system reports room only once there is a lot, so a slow reader may have made some unseen.
      const auto expired = deadline_.expiry();
      write();
      if (!blocked_ || deadline_.expiry() != expired || expired > std::chrono::steady_clock::now()) return;
      metrics_->note_drop("stalled");
      close();
    });
  }
  if (std::exchange(awaiting_writable_, true)) return;
  socket().async_wait(tcp::socket::wait_write, [this, self = shared_from_this()](ErrorCode /*met again*/) {
    awaiting_writable_ = false;
    write();
  });
}

/// Closing with input unread would reset the connection and lose the last message, so the other end is given
/// a moment to close first.
void PlaySocket::linger() {
  ErrorCode ignored;
  if (!blocked_) socket().shutdown(tcp::socket::shutdown_send, ignored);
  if (lingering_) return;
  lingering_ = platform::now();
  deadline_.expires_after(longest_linger);
  deadline_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { close(); });
}

}  // namespace interlace
