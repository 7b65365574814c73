#pragma once

// For web_connection.cpp alone. It is a header because Beast is too slow to compile twice.

#include "server/net/play_socket.hpp"

// clang-format off: Beast includes Asio, which needs what asio.hpp does first.
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <algorithm>
#include <array>
#include <functional>
#include <memory>

#include "common/system/platform.hpp"
#include "server/net/metered_socket.hpp"
#include "server/web/frame_writer.hpp"
// clang-format on

namespace interlace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using HttpRequest = http::request<http::empty_body>;

/// What Beast reads from. What it writes, which is the handshake and control frames, goes to a queue.
class QueuedSocket : public MeteredSocket {
 public:
  using Queue = std::function<void(std::string_view)>;

  QueuedSocket(tcp::socket socket, Charge charge, Queue queue)
      : MeteredSocket(std::move(socket), std::move(charge)), queue_(std::move(queue)) {}

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler handler) {
    std::string bytes(asio::buffer_size(buffers), '\0');
    asio::buffer_copy(asio::buffer(bytes), buffers);
    queue_(bytes);
    asio::post(get_executor(), [handler = std::move(handler), count = bytes.size()]() mutable {
      handler(ErrorCode{}, count);
    });
  }

 private:
  Queue queue_;
};

/// Beast calls this when it ends a WebSocket. Its own would read on for as long as the other end sends.
template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, QueuedSocket& socket, Handler handler) {
  asio::post(socket.get_executor(), [handler = std::move(handler)]() mutable { handler(ErrorCode{}); });
}

/// A browser's way to the room. Each message from the server is one line.
class WebSocketConnection final : public PlaySocket {
 public:
  WebSocketConnection(Reception& reception, tcp::socket socket, std::string address)
      : PlaySocket(reception, socket.get_executor(), std::move(address)),
        stream_(
            std::move(socket), [this](std::int64_t bytes) { return charge_frames(bytes); },
            [this](std::string_view bytes) { queue(bytes); }) {}

  void start(const HttpRequest& request, const WebResponse& answer) {
    // Beast would not compress for a browser that cannot narrow its window.
    const bool can_narrow = request[http::field::sec_websocket_extensions].find("client_max_window_bits") !=
                            boost::beast::string_view::npos;
    stream_.set_option(websocket::permessage_deflate{.server_enable = answer.compresses,
                                                     .server_max_window_bits = 12,
                                                     .client_max_window_bits = can_narrow ? 10 : 15});
    stream_.set_option(websocket::stream_base::decorator{[this](websocket::response_type& response) {
      response.set(http::field::server, "Interlace");
      frames_ = FrameWriter{std::string{response[http::field::sec_websocket_extensions]}};
    }});
    // Lines have a limit of their own, which says why.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type /*kind*/, boost::beast::string_view /*payload*/) {
      budget().spend(cost_of_control_frame, platform::now());
      if (!control_frames_.allow(platform::now())) close();
    });
    stream_.async_accept(request, [this, self = shared_from_this(), way = answer.way](ErrorCode error) {
      if (!error && !is_closed()) lines().open(address(), platform::now(), way);
      error ? close() : read();
    });
  }

  void close() override {
    stream_.next_layer().close();
    PlaySocket::close();
  }

 private:
  /// Beast may fail on a compressed message that overfills the buffer, so this holds the longest line.
  using Buffer = std::array<char, max_client_line + turn_bytes>;

  static constexpr std::int64_t cost_of_read = 32;
  static constexpr std::int64_t cost_of_control_frame = 640;

  tcp::socket& socket() override { return stream_.next_layer().next_layer(); }

  /// For the bytes as they came, since frames may hold nothing. What they do hold is charged as lines.
  Duration charge_frames(std::int64_t bytes) {
    const Time now = platform::now();
    return std::max(frame_bytes_.spend(bytes + cost_of_read, now), budget().spend(bytes + cost_of_read, now));
  }

  void read_some() override {
    if (lines().finished()) {
      // What comes after the end is not inflated.
      stream_.next_layer().drain(asio::buffer(*buffer_), [this, self = shared_from_this()] { close(); });
    } else if (!untaken_.empty()) {
      take_turn();
    } else {
      stream_.async_read_some(
          asio::buffer(*buffer_, buffer_->size() - 1),
          [this, self = shared_from_this()](ErrorCode error, std::size_t count) { take_part(error, count); });
    }
  }

  void take_part(ErrorCode error, std::size_t count) {
    // A message's end ends a line. At worst this makes a blank one, which is skipped.
    if (stream_.is_message_done()) buffer_->at(count++) = '\n';
    untaken_ = {buffer_->data(), count};
    if (lines().finished()) {
      read();
    } else {
      error || is_closed() ? close() : take_turn();
    }
  }

  void take_turn() {
    const std::string_view turn = untaken_.substr(0, turn_bytes);
    untaken_.remove_prefix(turn.size());
    take(turn, !untaken_.empty());
  }

  void queue(std::string_view bytes) {
    if (!has_said_farewell_) unsent_ += bytes;
    write();
  }

  std::string_view outgoing() override {
    if (!unsent_.empty() || has_said_farewell_) return unsent_;
    const std::string_view all = lines().outgoing();
    for (std::string_view rest = all; !rest.empty();) {
      const std::string_view line = rest.substr(0, rest.find('\n') + 1);
      frames_.append_message(unsent_, line, is_answering(), platform::now());
      rest.remove_prefix(line.size());
    }
    lines().wrote(all.size());
    // Not by Beast's async_close: that and a read which meets a bad frame can wait for each other for ever.
    has_said_farewell_ = lines().finished();
    if (has_said_farewell_) FrameWriter::append_normal_close(unsent_);
    return unsent_;
  }

  void wrote(std::size_t count) override {
    unsent_.erase(0, count);
    if (unsent_.empty() && unsent_.capacity() > usual_line_bytes) unsent_.shrink_to_fit();
  }

  websocket::stream<QueuedSocket> stream_;
  FrameWriter frames_;
  // Eight seats at their limit use a third of this.
  RateLimit frame_bytes_{512 << 10, 64 << 10};
  // Beast answers pings itself, so the limits on lines never see them.
  RateLimit control_frames_{50, 200};
  // Left unwritten, so that the system gives it only the pages that are used.
  std::unique_ptr<Buffer> buffer_ = std::make_unique_for_overwrite<Buffer>();
  std::string_view untaken_;
  std::string unsent_;
  bool has_said_farewell_ = false;
};

}  // namespace interlace
