#include <sys/socket.h>

#include <array>

#include "proto/wire/client_codec.hpp"
#include "server/net/reception.hpp"
#include "tests/fuzz/target.hpp"

namespace interlace::fuzz {
namespace {

/// Sends each part over a real socket to the real front end, and returns all that it answers. The parts are
/// apart because a WebSocket may send nothing until its handshake is answered.
std::string answers_to(const std::vector<std::string>& parts) {
  asio::io_context io{1};
  Rooms rooms{{.max_rooms = 2},
              [next = std::uint64_t{0}]() mutable { return ++next; },
              {.of_room = [](const std::string&) { return Hub::Hooks{.log = expect_printable}; }}};
  Site site{parse_web_address("https://club.example/game/")};
  site.advertise({"https://club.example/game/"}, {});
  Reception reception{.rooms = &rooms, .site = &site, .patience = 10s};
  reception.proxies.add("127.0.0.0/8");

  // Asio does not look at a socket's family, and this kind needs no port.
  std::array<int, 2> ends{};
  expect(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends.data()) == 0, "there are sockets");
  tcp::socket near{io, tcp::v4(), ends[0]};
  tcp::socket far{io, tcp::v4(), ends[1]};
  near.non_blocking(true);
  far.non_blocking(true);
  serve_socket(reception, std::move(far), "127.0.0.1");

  std::string answers;
  const auto settle = [&] {
    for (std::size_t count = 1; io.poll() + count > 0;) {
      std::array<char, 16384> buffer{};
      ErrorCode nothing_yet;
      count = near.read_some(asio::buffer(buffer), nothing_yet);
      answers.append(buffer.data(), count);
    }
  };
  for (const std::string& part : parts) {
    ErrorCode closed;
    near.write_some(asio::buffer(part), closed);
    settle();
  }
  near.close();
  io.poll();
  reception.sockets.close_all();
  io.restart();
  io.poll();
  expect(io.stopped(), "nothing is left waiting once the sockets are closed");
  return answers;
}

constexpr const char* handshake =
    "GET /game/play HTTP/1.1\r\nHost: den:7\r\nOrigin: http://den:7\r\nConnection: Upgrade\r\n"
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
    "X-Forwarded-For: [::1]:5, 127.0.0.2\r\n\r\n";

/// A short frame from a client, whose mask of zeros leaves its payload plain to the fuzzer.
std::string frame(int first_byte, const std::string& payload) {
  return std::string{static_cast<char>(first_byte), static_cast<char>(0x80 + payload.size()), 0, 0, 0, 0} +
         payload;
}

std::string hello_line() {
  return R"({"type":"hello","protocol":1,"players":["Ana"],"updates_per_second":30})";
}

void http_requests(const std::string& input) {
  const std::string answers = answers_to({input, frame(0x81, hello_line())});
  const bool is_http = input.starts_with("GET ") || input.starts_with("HEAD ");
  expect(!is_http || answers.empty() || answers.starts_with("HTTP/1."), "a request is answered in HTTP");
  expect(is_http || !answers.starts_with("HTTP"), "nothing else is");
}

std::vector<std::string> request_seeds() {
  return {
      handshake,
      "GET /?name=Ana HTTP/1.1\r\nHost: den\r\nAccept-Encoding: br, gzip;q=0.5\r\nIf-None-Match: *\r\n\r\n"
      "HEAD /game HTTP/1.1\r\n\r\nGET /qr.svg?url=0 HTTP/1.0\r\n\r\n",
      "GET /languages.json HTTP/1.1\r\n\r\nPOST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n0\r\n\r\n"};
}

void websocket_frames(const std::string& input) {
  expect(answers_to({handshake, input}).starts_with("HTTP/1.1 101"), "the handshake is accepted");
}

std::vector<std::string> frame_seeds() {
  const std::string hello = hello_line();
  const std::string stored_block{0, static_cast<char>(hello.size()), 0, static_cast<char>(~hello.size()),
                                 '\xff'};
  const std::string play = frame(0x81, encode_client(Start{}) + encode_client(Play{0, Action::drop, 1}));
  return {frame(0x81, hello) + play + frame(0x88, "\x03\xe8"),
          frame(0xC1, stored_block + hello + '\0') + play,
          frame(0x01, hello.substr(0, 9)) + frame(0x89, "ping") + frame(0x80, hello.substr(9)) +
              frame(0x82, "\xff"),
          // The server closes while it is reading a ping, and then meets a bad frame.
          frame(0x81, "no hello") + frame(0x89, "ping") + frame(0xFF, "")};
}

}  // namespace

std::vector<Target> web_targets() {
  return {{"http-requests", http_requests, request_seeds},
          {"websocket-frames", websocket_frames, frame_seeds}};
}

}  // namespace interlace::fuzz
