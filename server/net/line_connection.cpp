#include <memory>
#include <vector>

#include "common/system/platform.hpp"
#include "server/net/play_socket.hpp"

namespace interlace {
namespace {

/// A socket that carries bare lines.
class LineConnection final : public PlaySocket {
 public:
  LineConnection(Reception& reception, tcp::socket socket, std::string address)
      : PlaySocket(reception, socket.get_executor(), std::move(address)), socket_(std::move(socket)) {}

  void start(std::string_view first) {
    lines().open(address(), platform::now());
    first.empty() ? read() : take(first, false);
  }

 private:
  static constexpr std::size_t ignored_turn_bytes = 32 << 10;

  tcp::socket& socket() override { return socket_; }
  std::string_view outgoing() override { return lines().outgoing(); }
  void wrote(std::size_t count) override { lines().wrote(count); }

  void read_some() override {
    if (lines().finished() && has_filled_buffer_) buffer_.resize(ignored_turn_bytes);
    socket_.async_read_some(asio::buffer(buffer_),
                            [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                              has_filled_buffer_ = count == buffer_.size();
                              error || is_closed() ? close() : take({buffer_.data(), count}, false);
                            });
  }

  tcp::socket socket_;
  std::vector<char> buffer_ = std::vector<char>(turn_bytes);
  bool has_filled_buffer_ = false;
};

}  // namespace

void serve_lines(Reception& reception, tcp::socket socket, std::string address, std::string_view first) {
  const auto connection = std::make_shared<LineConnection>(reception, std::move(socket), std::move(address));
  reception.sockets.add(connection);
  connection->start(first);
}

}  // namespace interlace
