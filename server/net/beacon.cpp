#include "server/net/beacon.hpp"

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "proto/json/json_value.hpp"
#include "proto/wire/client_codec.hpp"
#include "proto/wire/server_codec.hpp"

namespace interlace {
namespace {

bool is_discover(std::string_view datagram) {
  try {
    return std::holds_alternative<Discover>(decode_client(datagram));
  } catch (const BadValue&) {
    return false;
  }
}

}  // namespace

Beacon::Beacon(asio::io_context& io, const Room& room) : socket_(io), room_(&room) {
  ErrorCode error;
  socket_.open(udp::v4(), error);
  if (!error) platform::share_port(socket_.native_handle());
  if (!error) socket_.bind({udp::v4(), default_port}, error);
  if (!error) socket_.non_blocking(true, error);
  if (error) {
    log_warning("players must type this server's address, since discovery cannot use UDP port 27464: " +
                error.message());
  } else {
    receive();
  }
}

void Beacon::stop() {
  ErrorCode ignored;
  socket_.close(ignored);
}

void Beacon::receive() {
  socket_.async_receive_from(asio::buffer(buffer_), sender_, [this](ErrorCode error, std::size_t count) {
    if (!socket_.is_open()) return;
    if (!error && answers_.allow(platform::now())) answer({buffer_.data(), count});
    receive();
  });
}

void Beacon::answer(std::string_view question) {
  if (!room_->admits(sender_.address().to_string())) return;
  const std::string reply = encode_server(room_->info());
  if (reply.size() >= question.size() || !is_discover(question)) return;
  ErrorCode ignored;
  socket_.send_to(asio::buffer(reply), sender_, 0, ignored);
}

}  // namespace interlace
