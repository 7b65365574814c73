#include "server/net/websocket_connection.hpp"

// clang-format off: Beast includes Asio, which needs what asio.hpp does first.
#include <boost/beast/core/flat_buffer.hpp>
#include <fmt/format.h>

#include <memory>
#include <optional>

#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "common/system/log.hpp"
#include "common/system/platform.hpp"
// clang-format on

namespace interlace {
namespace {

/// Room for the cookies of other programs on the same host.
constexpr std::uint32_t longest_header = 16 << 10;
/// To send a whole request, and again to take the answer.
constexpr Duration longest_exchange = 10s;
constexpr Duration longest_farewell = 1s;
constexpr std::int64_t cost_of_http_read = 128;

/// All the values of a header, which may have been given several times.
std::string header_of(const HttpRequest& request, const char* name) {
  std::string values;
  for (auto [field, end] = request.equal_range(name); field != end; ++field) {
    values += (values.empty() ? "" : ",") + std::string{field->value()};
  }
  return values;
}

/// Each proxy adds its own value, and the first is the browser's.
std::string first_of(const HttpRequest& request, const char* name) {
  const std::string values = header_of(request, name);
  const auto parts = split_at_any(values, ", \t");
  return parts.empty() ? std::string{} : std::string{parts.front()};
}

bool is_loopback_address(const std::string& text) {
  ErrorCode error;
  const auto address = asio::ip::make_address(text, error);
  return !error && address.is_loopback();
}

WebRequest web_request_of(const HttpRequest& request, const std::string& guest, bool is_forwarded) {
  const std::string forwarded_host = is_forwarded ? first_of(request, "X-Forwarded-Host") : "";
  return {.method = std::string{request.method_string()},
          .target = std::string{request.target()},
          .host = forwarded_host.empty() ? header_of(request, "Host") : forwarded_host,
          .origin = header_of(request, "Origin"),
          .accept_encoding = header_of(request, "Accept-Encoding"),
          .if_none_match = header_of(request, "If-None-Match"),
          .authorization = header_of(request, "Authorization"),
          .address = guest,
          .is_from_this_machine =
              is_loopback_address(guest) && (is_forwarded || request.count("X-Forwarded-For") == 0),
          .wants_websocket = websocket::is_upgrade(request),
          .is_forwarded = is_forwarded,
          .is_secure = is_forwarded && folded(first_of(request, "X-Forwarded-Proto")) == "https"};
}

/// Sending a byte is far less work than reading one, and drawing one far more.
std::int64_t cost_of(const WebResponse& response) {
  return response.was_drawn ? std::ssize(response.body) * 4 : std::ssize(response.body) / 16;
}

/// Answers requests from the site, one at a time, until one of them opens a WebSocket.
class HttpConnection final : public OpenSocket, public std::enable_shared_from_this<HttpConnection> {
 public:
  HttpConnection(Reception& reception, tcp::socket socket, std::string address, std::string_view first)
      : OpenSocket(std::move(address)),
        reception_(&reception),
        socket_(std::move(socket), [this](std::int64_t bytes) { return charge_read(bytes); }),
        turn_(socket_.get_executor()),
        deadline_(socket_.get_executor()),
        is_proxy_(reception.proxies.trusts(this->address())) {
    buffer_.commit(asio::buffer_copy(buffer_.prepare(first.size()), asio::buffer(first)));
  }

  void read() {
    allow(longest_exchange);
    parser_.emplace().header_limit(longest_header);
    http::async_read_header(socket_, buffer_, *parser_,
                            [this, self = shared_from_this()](ErrorCode error, std::size_t count) {
                              error || closed_ ? refuse(error) : await_turn(count);
                            });
  }

  std::optional<Time> idle_since() const override { return closed_ ? std::nullopt : std::optional{active_}; }

  void close() override {
    closed_ = true;
    socket_.close();
    turn_.cancel();
    deadline_.cancel();
  }

 private:
  Duration charge(const std::string& payer, std::int64_t cost) {
    const Time now = platform::now();
    return reception_->budgets.of(payer, now)->spend_on_visits(cost, now);
  }

  Duration charge_read(std::int64_t bytes) {
    return is_proxy_ ? Duration::zero() : charge(address(), bytes + cost_of_http_read);
  }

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

  void await_turn(std::size_t header_bytes) {
    guest_ = reception_->proxies.guest_behind(address(), header_of(parser_->get(), "X-Forwarded-For"));
    const Duration wait =
        charge(guest_, cost_of_visit + (is_proxy_ ? static_cast<std::int64_t>(header_bytes) : 0));
    if (wait == Duration::zero()) {
      answer(parser_->get());
      return;
    }
    allow(wait + longest_exchange);
    turn_.expires_after(wait);
    turn_.async_wait([this, self = shared_from_this()](ErrorCode /*cancelled*/) {
      if (!closed_) answer(parser_->get());
    });
  }

  void answer(const HttpRequest& request) {
    WebResponse response = reception_->site->answer(web_request_of(request, guest_, is_proxy_),
                                                    *reception_->rooms, platform::now());
    charge(guest_, cost_of(response));
    if (response.status != WebResponse::opens_websocket) {
      // A body is never read, so no further request could be found behind one.
      write(std::move(response), request.keep_alive() && request.version() > 10 && parser_->is_done());
    } else if (buffer_.size() > 0) {
      write(web_refusal(400, "A WebSocket must wait for the handshake before it sends."), false);
    } else {
      upgrade(request, response);
    }
  }

  void upgrade(const HttpRequest& request, const WebResponse& response) {
    const bool is_untrusted_proxy = !is_proxy_ && request.count("X-Forwarded-For") > 0;
    if (is_untrusted_proxy && !std::exchange(reception_->has_met_untrusted_proxy, true)) {
      log_warning(fmt::format(
          "guests who come through {0} count as {0}. If it is your proxy, give --trusted-proxy {0}",
          address()));
    }
    const auto upgraded =
        std::make_shared<WebSocketConnection>(*reception_, std::move(socket_.next_layer()), guest_);
    close();
    upgraded->start(request, response);
    reception_->sockets.add(upgraded);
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
                        if (error || closed_) {
                          close();
                        } else if (keep_alive) {
                          read();
                        } else {
                          socket_.next_layer().shutdown(tcp::socket::shutdown_send, error);
                          allow(longest_farewell);
                          buffer_.clear();
                          socket_.drain(buffer_.prepare(longest_header), [this, self] { close(); });
                        }
                      });
  }

  Reception* reception_;
  MeteredSocket socket_;
  asio::steady_timer turn_;
  asio::steady_timer deadline_;
  bool is_proxy_;
  bool closed_ = false;
  std::string guest_;  // the address that the latest request is from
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
