#pragma once

// For web_connection.cpp alone. It is a header because Beast is too slow to compile twice.

#include "server/net/reception.hpp"

// clang-format off: Beast includes Asio, which needs what asio.hpp does first.
#include <boost/asio/write.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "common/system/platform.hpp"
#include "server/hub/json_connection.hpp"
#include "server/net/metered_socket.hpp"
// clang-format on

namespace interlace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using HttpRequest = http::request<http::empty_body>;

inline constexpr Duration longest_farewell = 1s;

/// Beast calls this when it ends a WebSocket. Its own would read on for as long as the other end sends.
template <class Handler>
void async_teardown(boost::beast::role_type /*role*/, MeteredSocket& socket, Handler handler) {
  asio::post(socket.get_executor(), [handler = std::move(handler)]() mutable { handler(ErrorCode{}); });
}

/// A browser's way to a JsonConnection. Each message from the server is one line.
class WebSocketConnection final : public OpenSocket,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Reception& reception, tcp::socket socket, std::string address)
      : OpenSocket(std::move(address)),
        stream_(std::move(socket), [this](std::int64_t bytes) { return charge_frames(bytes); }),
        read_timer_(stream_.get_executor()),
        deadline_(stream_.get_executor()),
        lines_(
            *reception.hub, [this] { write(); },
            [this] { return is_backed_up(stream_.next_layer().next_layer()); }),
        budget_(reception.budgets.of(this->address(), platform::now())),
        patience_(reception.patience) {}

  void start(const HttpRequest& request, const WebResponse& answer) {
    // The browser's window stays whole: Beast would not compress for a browser that cannot narrow it.
    // The quickest level saves next to no time, and sends a tenth more.
    stream_.set_option(websocket::permessage_deflate{
        .server_enable = answer.compresses, .server_max_window_bits = 12, .compLevel = 4});
    stream_.set_option(websocket::stream_base::decorator{
        [](websocket::response_type& response) { response.set(http::field::server, "Interlace"); }});
    // So that even a snapshot is one frame, since Safari 15 mishandles compressed fragments.
    stream_.auto_fragment(false);
    stream_.write_buffer_bytes(16 << 10);
    // Lines have a limit of their own, which says why.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type /*kind*/, boost::beast::string_view /*payload*/) {
      budget_.spend(cost_of_control_frame, platform::now());
      if (!control_frames_.allow(platform::now())) close();
    });
    begin_write();
    stream_.async_accept(request, [this, self = shared_from_this(), urls = answer.urls](ErrorCode error) {
      outside_since_.reset();
      if (!error && !closed_) lines_.open(address(), platform::now(), urls);
      end_write(error);
    });
  }

  std::optional<Time> idle_since() const override { return closed_ ? std::nullopt : outside_since_; }

  void close() override {
    closed_ = true;
    stream_.next_layer().close();
    read_timer_.cancel();
    deadline_.cancel();
    lines_.close(platform::now());
  }

 private:
  /// Beast may fail on a compressed message that overfills the buffer, so this holds the longest line easily.
  static constexpr std::size_t read_buffer_bytes = 2 * max_client_line;
  /// Small, so that one connection's turn is short however many lines it has sent.
  static constexpr std::size_t turn_bytes = 1024;
  static constexpr std::int64_t cost_of_read = 32;
  static constexpr std::int64_t cost_of_control_frame = 640;
  /// A final frame of the kind "close", whose two bytes are the code 1000.
  static constexpr std::array<std::uint8_t, 4> normal_close_frame{0x88, 2, 0x03, 0xE8};

  /// For the bytes as they came, since frames may hold nothing. What they do hold is charged as lines.
  Duration charge_frames(std::int64_t bytes) {
    const Time now = platform::now();
    return std::max(frame_bytes_.spend(bytes + cost_of_read, now), budget_.spend(bytes + cost_of_read, now));
  }

  void read() {
    read_held_ = lines_.congested() && !lines_.finished();
    // What comes after the end is drained as it is, without being inflated.
    if (closed_ || lines_.finished() || read_held_) return;
    if (!untaken_.empty()) {
      take();
      return;
    }
    reading_ = true;
    stream_.async_read_some(asio::buffer(buffer_.data(), buffer_.size() - 1),
                            [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                              reading_ = false;
                              if (saying_farewell_) {
                                drain_unless_reading();
                                return;
                              }
                              // A message's end ends a line. At worst this makes a blank one, which is
                              // skipped.
                              if (stream_.is_message_done()) buffer_.at(count++) = '\n';
                              untaken_ = {buffer_.data(), count};
                              error || closed_ ? close() : take();
                            });
  }

  void take() {
    const std::string_view turn = untaken_.substr(0, turn_bytes);
    untaken_.remove_prefix(turn.size());
    const Time now = platform::now();
    const Duration own_pause = lines_.receive(turn, now);
    const Duration pause = std::max(own_pause, budget_.spend(lines_.take_cost(), now));
    if (closed_ || (pause == Duration::zero() && untaken_.empty())) {
      read();
      return;
    }
    read_timer_.expires_after(pause);
    read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
  }

  /// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
  void write() {
    if (closed_ || saying_farewell_) return;
    if (lines_.finished() && !std::exchange(lingering_, true)) {
      outside_since_ = platform::now();
      deadline_.expires_after(longest_farewell);
      deadline_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { close(); });
    }
    if (write_began_) return;
    if (const std::string_view lines = lines_.outgoing(); !lines.empty()) {
      // A copy, since the text itself may grow and move while this is being sent. It is a new string
      // each time, so that no connection keeps a snapshot's worth of memory.
      sending_ = std::string{lines.substr(0, lines.find('\n') + 1)};
      lines_.wrote(sending_.size());
      begin_write();
      stream_.async_write(
          asio::buffer(sending_),
          [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) { end_write(error); });
    } else if (lines_.finished()) {
      say_farewell();
    }
  }

  /// Not by Beast's async_close: that and a read which meets a bad frame can wait for each other for ever.
  void say_farewell() {
    saying_farewell_ = true;
    asio::async_write(stream_.next_layer(), asio::buffer(normal_close_frame),
                      [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                        if (!error)
                          stream_.next_layer().next_layer().shutdown(tcp::socket::shutdown_send, error);
                        error ? close() : drain_unless_reading();
                      });
  }

  /// Beast's last read and the farewell may end in either order.
  void drain_unless_reading() {
    if (std::exchange(reading_, true)) return;
    stream_.next_layer().drain(asio::buffer(buffer_), [this, self = shared_from_this()] { close(); });
  }

  void begin_write() {
    write_began_ = std::chrono::steady_clock::now();
    if (!watching_) watch_write();
  }

  void end_write(ErrorCode error) {
    write_began_.reset();
    if (error) close();
    write();
    if (read_held_) read();
  }

  /// One timer serves many writes, since setting it for each would cost more than the write.
  void watch_write() {
    watching_ = write_began_ && !closed_ && !lingering_;
    if (!watching_) return;
    deadline_.expires_at(*write_began_ + patience_);
    deadline_.async_wait([this, self = shared_from_this(), watched = write_began_](ErrorCode cancelled) {
      if (!cancelled) write_began_ == watched ? close() : watch_write();
    });
  }

  websocket::stream<MeteredSocket> stream_;
  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonConnection lines_;
  PlayBudget budget_;
  // Eight seats at their limit use a third of this.
  RateLimit frame_bytes_{512 << 10, 64 << 10};
  Duration patience_;
  std::optional<Time> outside_since_ = platform::now();  // the room, before the handshake and after the end
  // Beast answers pings itself, so the limits on lines never see them.
  RateLimit control_frames_{50, 200};
  std::vector<char> buffer_ = std::vector<char>(read_buffer_bytes);
  std::string_view untaken_;
  std::string sending_;
  std::optional<std::chrono::steady_clock::time_point> write_began_;
  bool watching_ = false;
  bool reading_ = false;
  bool read_held_ = true;  // until the handshake is written
  bool lingering_ = false;
  bool saying_farewell_ = false;
  bool closed_ = false;
};

}  // namespace interlace
