// HTTP and WebSocket share this file because Beast is very slow to compile.

#include "server/net/reception.hpp"

// clang-format off: Beast includes Asio, which needs what asio.hpp does first.
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket/stream.hpp>

#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "common/system/platform.hpp"
#include "server/hub/json_connection.hpp"
// clang-format on

namespace interlace {
namespace {

namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using HttpRequest = http::request<http::empty_body>;

/// Room for the cookies of other programs on the same host.
constexpr std::uint32_t longest_header = 16 << 10;
/// To send a whole request, and again to take the answer.
constexpr Duration longest_exchange = 10s;
constexpr Duration longest_farewell = 1s;
/// Beast may fail on a compressed message that overfills the buffer, so this holds the longest line easily.
constexpr std::size_t read_buffer_bytes = 2 * max_client_line;
/// Small, so that one client's turn is short however many lines it has sent.
constexpr std::size_t turn_bytes = 1024;
/// A final frame of the kind "close", whose two bytes are the code 1000.
constexpr std::array<std::uint8_t, 4> normal_close_frame{0x88, 2, 0x03, 0xE8};

/// Reads to the end and then closes, since closing with input unread would reset the connection and lose what
/// was last sent. The socket and the scratch space are the owner's.
void drain(const std::shared_ptr<OpenSocket>& owner, tcp::socket& socket, asio::mutable_buffer scratch) {
  socket.async_read_some(scratch, [owner, &socket, scratch](ErrorCode error, std::size_t /*count*/) {
    error ? owner->close() : drain(owner, socket, scratch);
  });
}

/// A browser's way to a JsonConnection. Each message from the server is one line.
class WebSocketConnection final : public OpenSocket,
                                  public std::enable_shared_from_this<WebSocketConnection> {
 public:
  WebSocketConnection(Reception& reception, tcp::socket socket, std::string address)
      : OpenSocket(std::move(address)),
        stream_(std::move(socket)),
        read_timer_(stream_.get_executor()),
        deadline_(stream_.get_executor()),
        peer_(
            *reception.hub, [this] { write(); }, [this] { return is_backed_up(stream_.next_layer()); }),
        patience_(reception.patience) {}

  void start(const HttpRequest& request) {
    // The client's window stays whole: Beast would not compress for a browser that cannot narrow it.
    stream_.set_option(
        websocket::permessage_deflate{.server_enable = true, .server_max_window_bits = 12, .compLevel = 4});
    stream_.set_option(websocket::stream_base::decorator{
        [](websocket::response_type& response) { response.set(http::field::server, "Interlace"); }});
    // So that even a snapshot is one frame, since Safari 15 mishandles compressed fragments.
    stream_.auto_fragment(false);
    stream_.write_buffer_bytes(16 << 10);
    // The peer limits lines, and says why.
    stream_.read_message_max(0);
    stream_.control_callback([this](websocket::frame_type /*kind*/, boost::beast::string_view /*payload*/) {
      if (!control_frames_.allow(platform::now())) close();
    });
    begin_write();
    stream_.async_accept(request, [this, self = shared_from_this()](ErrorCode error) {
      if (!error && !closed_) peer_.open(address(), platform::now());
      end_write(error);
    });
  }

  void close() override {
    closed_ = true;
    ErrorCode ignored;
    stream_.next_layer().close(ignored);
    read_timer_.cancel();
    deadline_.cancel();
    peer_.close(platform::now());
  }

 private:
  void read() {
    read_held_ = peer_.congested() && !peer_.finished();
    if (closed_ || saying_farewell_ || read_held_) return;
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
    const Duration pause = peer_.receive(turn, platform::now());
    if (pause == Duration::zero() && untaken_.empty()) {
      read();
      return;
    }
    read_timer_.expires_after(pause);
    read_timer_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { read(); });
  }

  /// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
  void write() {
    if (closed_ || saying_farewell_) return;
    if (peer_.finished() && !std::exchange(lingering_, true)) {
      deadline_.expires_after(longest_farewell);
      deadline_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) { close(); });
    }
    if (write_began_) return;
    if (const std::string_view lines = peer_.outgoing(); !lines.empty()) {
      // A copy, since the peer's own text may grow and move while this is being sent. It is a new string
      // each time, so that no connection keeps a snapshot's worth of memory.
      sending_ = std::string{lines.substr(0, lines.find('\n') + 1)};
      peer_.wrote(sending_.size());
      begin_write();
      stream_.async_write(
          asio::buffer(sending_),
          [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) { end_write(error); });
    } else if (peer_.finished()) {
      say_farewell();
    }
  }

  /// Not by Beast's async_close: that and a read which meets a bad frame can wait for each other for ever.
  void say_farewell() {
    saying_farewell_ = true;
    asio::async_write(stream_.next_layer(), asio::buffer(normal_close_frame),
                      [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                        if (!error) stream_.next_layer().shutdown(tcp::socket::shutdown_send, error);
                        error ? close() : drain_unless_reading();
                      });
  }

  /// Beast's last read and the farewell may end in either order.
  void drain_unless_reading() {
    if (!std::exchange(reading_, true))
      drain(shared_from_this(), stream_.next_layer(), asio::buffer(buffer_));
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

  websocket::stream<tcp::socket> stream_;
  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonConnection peer_;
  Duration patience_;
  // Beast answers pings itself, so the peer's limits never see them.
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

/// All the values of a header, which may have been given several times.
std::string header_of(const HttpRequest& request, const char* name) {
  std::string values;
  for (auto [field, end] = request.equal_range(name); field != end; ++field) {
    values += (values.empty() ? "" : ",") + std::string{field->value()};
  }
  return values;
}

/// Answers requests from the site, one at a time, until one of them opens a WebSocket.
class HttpConnection final : public OpenSocket, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Reception& reception, tcp::socket socket, std::string address, std::string_view first)
      : OpenSocket(std::move(address)),
        reception_(&reception),
        socket_(std::move(socket)),
        deadline_(socket_.get_executor()) {
    buffer_.commit(asio::buffer_copy(buffer_.prepare(first.size()), asio::buffer(first)));
  }

  void read() {
    allow(longest_exchange);
    parser_.emplace().header_limit(longest_header);
    http::async_read_header(socket_, buffer_, *parser_,
                            [this, self = shared_from_this()](ErrorCode error, std::size_t /*count*/) {
                              error || !socket_.is_open() ? refuse(error) : answer(parser_->get());
                            });
  }

  std::optional<Time> idle_since() const override {
    return socket_.is_open() ? std::optional{active_} : std::nullopt;
  }

  void close() override {
    ErrorCode ignored;
    socket_.close(ignored);
    deadline_.cancel();
  }

 private:
  void allow(Duration time) {
    active_ = platform::now();
    deadline_.expires_after(time);
    deadline_.async_wait([this, self = shared_from_this()](ErrorCode cancelled) {
      if (!cancelled) close();
    });
  }

  void refuse(ErrorCode error) {
    const bool is_garbled = error.category() == make_error_code(http::error::bad_method).category();
    if (!is_garbled || error == http::error::end_of_stream) {
      close();
    } else if (error == http::error::header_limit || error == http::error::buffer_overflow) {
      write(web_refusal(431, "The request's header is longer than 16 KiB."), false);
    } else {
      write(web_refusal(400, "That is no HTTP request: " + error.message() + "."), false);
    }
  }

  void answer(const HttpRequest& request) {
    WebResponse response = reception_->site->answer({.method = std::string{request.method_string()},
                                                     .target = std::string{request.target()},
                                                     .host = header_of(request, "Host"),
                                                     .origin = header_of(request, "Origin"),
                                                     .accept_encoding = header_of(request, "Accept-Encoding"),
                                                     .if_none_match = header_of(request, "If-None-Match"),
                                                     .wants_websocket = websocket::is_upgrade(request)});
    if (response.status != WebResponse::opens_websocket) {
      // A body is never read, so no further request could be found behind one.
      write(std::move(response), request.keep_alive() && request.version() > 10 && parser_->is_done());
    } else if (buffer_.size() > 0) {
      write(web_refusal(400, "A WebSocket must wait for the handshake before it sends."), false);
    } else {
      deadline_.cancel();
      const auto upgraded = std::make_shared<WebSocketConnection>(
          *reception_, std::move(socket_),
          reception_->proxies.client_of(address(), header_of(request, "X-Forwarded-For")));
      reception_->sockets.add(upgraded);
      upgraded->start(request);
    }
  }

  void write(WebResponse answer, bool keep_alive) {
    response_ = {};
    response_.result(answer.status);
    response_.keep_alive(keep_alive);
    for (const auto& [name, value] : answer.headers) response_.set({name.data(), name.size()}, value);
    if (response_.result() != http::status::not_modified) response_.content_length(answer.body.size());
    if (parser_->get().method() != http::verb::head) response_.body() = std::move(answer.body);
    allow(longest_exchange);
    http::async_write(socket_, response_,
                      [this, self = shared_from_this(), keep_alive](ErrorCode error, std::size_t /*count*/) {
                        response_ = {};
                        if (error || !socket_.is_open()) {
                          close();
                        } else if (keep_alive) {
                          read();
                        } else {
                          socket_.shutdown(tcp::socket::shutdown_send, error);
                          allow(longest_farewell);
                          buffer_.clear();
                          drain(self, socket_, buffer_.prepare(longest_header));
                        }
                      });
  }

  Reception* reception_;
  tcp::socket socket_;
  asio::steady_timer deadline_;
  Time active_;
  boost::beast::flat_buffer buffer_{longest_header};
  std::optional<http::request_parser<http::empty_body>> parser_;
  http::response<http::string_body> response_;
};

}  // namespace

void serve_http(Reception& reception, tcp::socket socket, std::string address, std::string_view first) {
  const auto connection =
      std::make_shared<HttpConnection>(reception, std::move(socket), std::move(address), first);
  connection->read();
  reception.sockets.add(connection);
}

}  // namespace interlace
