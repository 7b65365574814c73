#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"

namespace interlace::test {

/// A blocking client of a server on this machine. A wait throws if it runs out of patience, or if the
/// server closes first.
class TcpClient {
 public:
  /// `receive_buffer` is in bytes, or 0 for the system's own.
  explicit TcpClient(std::uint16_t port, const std::string& host = "127.0.0.1", int receive_buffer = 0);
  TcpClient(const TcpClient&) = delete;
  TcpClient& operator=(const TcpClient&) = delete;
  ~TcpClient() { close(); }

  /// False if the server has closed.
  bool write(std::string_view bytes) const;
  void send(const ClientMessage& message) const;
  /// Says hello, and waits for the welcome and the snapshot.
  Welcome join(std::vector<std::string> players) { return join(Hello{.players = std::move(players)}); }
  Welcome join(const Hello& hello);
  /// Without `bye`.
  void close();
  int descriptor() const { return socket_; }

  /// The next line as it came, or nothing once the server has closed. The view follows it.
  std::optional<std::string> next_line();
  /// Reads up to the next message of this type.
  template <class Message>
  Message await() {
    return std::get<Message>(await_index(ServerMessage{Message{}}.index()));
  }
  /// Reads until the view is as wanted, which it may be already.
  const View& await_view(const std::function<bool(const View&)>& wanted);
  /// Pings and reads up to the pong, so that the view shows all that was sent before.
  const View& sync();
  /// Reads until the server closes.
  void await_close();

  const View& view() const { return *view_; }
  /// All that have been read so far.
  const std::vector<Event>& events() const { return events_; }
  const std::vector<Error>& errors() const { return errors_; }

 private:
  ServerMessage await_index(std::size_t index);

  int socket_ = -1;
  LineSplitter lines_{max_server_line};
  Mirror mirror_;
  std::optional<ServerMessage> latest_;
  std::shared_ptr<const View> view_ = std::make_shared<const View>();
  std::vector<Event> events_;
  std::vector<Error> errors_;
  std::int64_t pings_ = 0;
};

}  // namespace interlace::test
