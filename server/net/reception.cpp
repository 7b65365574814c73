#include "server/net/reception.hpp"

#include <array>
#include <memory>

#include "common/system/platform.hpp"
#include "proto/wire/server_codec.hpp"

namespace interlace {
namespace {

/// As long as the room waits for `hello`, which a person may be typing.
constexpr Duration longest_silence = 60s;

/// A socket that has not yet shown what it speaks. Browsers open spare ones, so it is not in the room yet.
class Newcomer final : public OpenSocket, public std::enable_shared_from_this<Newcomer> {
 public:
  Newcomer(Reception& reception, tcp::socket socket, std::string address)
      : OpenSocket(std::move(address)),
        reception_(&reception),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor(), longest_silence),
        turn_(socket_.get_executor()) {}

  void start() {
    deadline_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) dismiss("no_hello");
    });
    await_turn();
  }

  std::optional<Time> idle_since() const override {
    return socket_.is_open() ? std::optional{accepted_} : std::nullopt;
  }

  void dismiss(Reason why) override {
    Error error = error_for(why);
    error.fatal = true;
    const std::string line = encode_server(error);
    ErrorCode ignored;
    socket_.write_some(asio::buffer(line), ignored);
    close();
  }

  void close() override {
    ErrorCode ignored;
    socket_.close(ignored);
    deadline_.cancel();
    turn_.cancel();
  }

 private:
  void await_turn() {
    if (!socket_.is_open()) return;
    const Time now = platform::now();
    // A proxy's guests pay for themselves, once it has said who they are.
    const Duration wait = reception_->proxies.trusts(address())
                              ? Duration::zero()
                              : reception_->budgets.of(address(), now)->admit(now);
    if (wait > Duration::zero()) {
      turn_.expires_after(wait);
      turn_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { await_turn(); });
    } else if (reception_->site == nullptr) {
      hand_over(false);
    } else {
      read();
    }
  }

  void read() {
    socket_.async_read_some(asio::buffer(buffer_) + count_,
                            [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                              count_ += count;
                              error || !socket_.is_open() ? close() : sort();
                            });
  }

  void sort() {
    const std::string_view first{buffer_.data(), count_};
    bool is_http = false;
    for (const std::string_view method : {"GET ", "HEAD "}) {
      if (first.starts_with(method)) {
        is_http = true;
      } else if (method.starts_with(first)) {
        read();
        return;
      }
    }
    hand_over(is_http);
  }

  void hand_over(bool is_http) {
    deadline_.cancel();
    (is_http ? serve_http : serve_lines)(*reception_, std::move(socket_), address(),
                                         {buffer_.data(), count_});
  }

  Reception* reception_;
  tcp::socket socket_;
  asio::steady_timer deadline_;
  asio::steady_timer turn_;
  Time accepted_ = platform::now();
  std::array<char, 1024> buffer_{};
  std::size_t count_ = 0;
};

}  // namespace

void serve_socket(Reception& reception, tcp::socket socket, std::string address) {
  const auto newcomer = std::make_shared<Newcomer>(reception, std::move(socket), std::move(address));
  newcomer->start();
  reception.sockets.add(newcomer);
}

bool is_backed_up(tcp::socket& socket) {
  return platform::unsent_bytes(static_cast<std::intptr_t>(socket.native_handle())) > 1024;
}

}  // namespace interlace
