#include "server/net/dialer.hpp"

#include <array>
#include <deque>
#include <mutex>
#include <thread>

#include "common/base/time.hpp"
#include "server/net/asio.hpp"

namespace interlace {
namespace {

constexpr Duration time_for_each_address = 4s;
constexpr std::size_t most_unsent_bytes = std::size_t{1} << 20U;

std::deque<tcp::endpoint> look_up(const Address& address) {
  asio::io_context io;
  ErrorCode error;
  std::deque<tcp::endpoint> endpoints;
  for (const auto& entry : tcp::resolver{io}.resolve(address.host, std::to_string(address.port),
                                                     tcp::resolver::numeric_service, error)) {
    endpoints.push_back(entry.endpoint());
  }
  return endpoints;
}

}  // namespace

// Named, since Dialer::Loop may have no member of a type from an unnamed namespace.
namespace dialing {

/// One call. Its pending operations keep it alive, and fall silent once it has ended.
class Call : public std::enable_shared_from_this<Call> {
 public:
  Call(asio::io_context& io, Transport::Handlers handlers)
      : socket_(io), timer_(io), handlers_(std::move(handlers)) {}

  void connect(std::deque<tcp::endpoint> endpoints, TransportFault fault_so_far) {
    if (ended_) return;
    if (endpoints.empty()) {
      fail(fault_so_far);
      return;
    }
    const tcp::endpoint next = endpoints.front();
    endpoints.pop_front();
    close_socket();
    timer_.expires_after(time_for_each_address);
    timer_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
      // A wait that had already ended cannot be cancelled, and may belong to the address before this one.
      if (!cancelled && !open_ && timer_.expiry() <= std::chrono::steady_clock::now()) close_socket();
    });
    socket_.async_connect(next, [=, this, self = shared_from_this()](ErrorCode error) {
      if (!error && socket_.is_open()) {
        opened();
      } else {
        const bool refused =
            error == asio::error::connection_refused || fault_so_far == TransportFault::refused;
        connect(endpoints, refused ? TransportFault::refused : TransportFault::unreachable);
      }
    });
  }

  void write(std::string_view bytes) {
    if (ended_ || !open_ || unsent_.size() > most_unsent_bytes) return;
    const bool was_idle = unsent_.empty();
    unsent_ += bytes;
    if (was_idle) flush();
  }

  void end() {
    ended_ = true;
    timer_.cancel();
    close_socket();
  }

 private:
  void opened() {
    open_ = true;
    timer_.cancel();
    ErrorCode ignored;
    socket_.set_option(tcp::no_delay{true}, ignored);
    socket_.non_blocking(true, ignored);
    handlers_.on_open();
    read();
  }

  void read() {
    if (ended_) return;
    socket_.async_read_some(asio::buffer(buffer_),
                            [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                              if (error) fail(TransportFault::broken);
                              if (ended_) return;
                              handlers_.on_bytes({buffer_.data(), count});
                              read();
                            });
  }

  /// A write that fails is left for the reader to report, after whatever the server said last.
  void flush() {
    ErrorCode error;
    unsent_.erase(0, socket_.write_some(asio::buffer(unsent_), error));
    if (unsent_.empty() || (error && error != asio::error::would_block)) return;
    socket_.async_wait(tcp::socket::wait_write, [this, self = shared_from_this()](ErrorCode failed) {
      if (!failed && !ended_) flush();
    });
  }

  void fail(TransportFault fault) {
    if (ended_) return;
    end();
    handlers_.on_fault(fault);
  }

  void close_socket() {
    ErrorCode ignored;
    socket_.close(ignored);
  }

  tcp::socket socket_;
  asio::steady_timer timer_;
  Transport::Handlers handlers_;
  std::array<char, 16384> buffer_{};
  std::string unsent_;
  bool open_ = false;
  bool ended_ = false;
};

/// A name lookup cannot be cancelled, so it runs detached and may find that the loop has gone.
struct ReturnAddress {
  std::mutex mutex;
  asio::io_context* io = nullptr;
};

}  // namespace dialing

struct Dialer::Loop {
  asio::io_context io{1};
  asio::executor_work_guard<asio::io_context::executor_type> work{io.get_executor()};
  asio::steady_timer timer{io};
  std::shared_ptr<dialing::ReturnAddress> back = std::make_shared<dialing::ReturnAddress>();
  std::shared_ptr<dialing::Call> call;
  std::thread thread{[this] { io.run(); }};
};

Dialer::Dialer() : loop_(std::make_unique<Loop>()) {
  loop_->back->io = &loop_->io;
}

Dialer::~Dialer() {
  post([this] {
    hang_up();
    loop_->io.stop();
  });
  loop_->thread.join();
  const std::scoped_lock lock{loop_->back->mutex};
  loop_->back->io = nullptr;
}

void Dialer::post(std::function<void()> job) {
  asio::post(loop_->io, std::move(job));
}

void Dialer::beat(std::function<void()> job) {
  post([this, job = std::move(job)] {
    loop_->timer.expires_after(100ms);
    loop_->timer.async_wait([this, job](ErrorCode cancelled) {
      if (cancelled) return;
      job();
      beat(job);
    });
  });
}

void Dialer::dial(const Address& address, Handlers handlers) {
  hang_up();
  loop_->call = std::make_shared<dialing::Call>(loop_->io, std::move(handlers));
  const auto connect = [weak = std::weak_ptr{loop_->call}](const std::deque<tcp::endpoint>& endpoints) {
    if (const auto call = weak.lock()) call->connect(endpoints, TransportFault::unknown_host);
  };
  ErrorCode is_name;
  if (const auto numeric = asio::ip::make_address(address.host, is_name); !is_name) {
    post([=] { connect({{numeric, address.port}}); });
    return;
  }
  std::thread{[=, back = loop_->back] {
    const auto endpoints = look_up(address);
    const std::scoped_lock lock{back->mutex};
    if (back->io != nullptr) asio::post(*back->io, [=] { connect(endpoints); });
  }}.detach();
}

void Dialer::write(std::string_view bytes) {
  if (loop_->call) loop_->call->write(bytes);
}

void Dialer::hang_up() {
  if (const auto call = std::exchange(loop_->call, nullptr)) call->end();
}

}  // namespace interlace
