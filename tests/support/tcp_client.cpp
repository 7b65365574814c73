#include "tests/support/tcp_client.hpp"

#include <netdb.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <system_error>
#include <utility>

#include "proto/wire/client_codec.hpp"
#include "tests/support/eventually.hpp"

namespace interlace::test {

TcpClient::TcpClient(std::uint16_t port, const std::string& host, int receive_buffer) {
  const addrinfo hints{.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (getaddrinfo(host.c_str(), std::to_string(port).c_str(), &hints, &found) != 0) {
    throw std::runtime_error{host + " is no address"};
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owner{found, freeaddrinfo};
  socket_ = socket(found->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
  if (socket_ < 0) throw std::system_error{errno, std::generic_category(), "socket"};
  const int on = 1;
  const timeval limit{.tv_sec = patience / 1s};
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  setsockopt(socket_, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit);
  if (receive_buffer > 0) setsockopt(socket_, SOL_SOCKET, SO_RCVBUF, &receive_buffer, sizeof receive_buffer);
  if (connect(socket_, found->ai_addr, found->ai_addrlen) != 0) {
    const int error = errno;
    close();
    throw std::system_error{error, std::generic_category(), "connect"};
  }
}

bool TcpClient::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
    if (count < 0) return false;
    bytes.remove_prefix(count);
  }
  return true;
}

void TcpClient::send(const ClientMessage& message) const {
  if (!write(encode_client(message))) throw std::system_error{errno, std::generic_category(), "send"};
}

Welcome TcpClient::join(const Hello& hello) {
  send(hello);
  auto welcome = await<Welcome>();
  await<State>();
  return welcome;
}

void TcpClient::close() {
  if (socket_ >= 0) ::close(std::exchange(socket_, -1));
}

std::optional<std::string> TcpClient::next_line() {
  auto line = lines_.next();
  for (; !line; line = lines_.next()) {
    std::array<char, 16384> buffer{};
    const ssize_t count = recv(socket_, buffer.data(), buffer.size(), 0);
    if (count < 0 && errno == EINTR) continue;
    if (count < 0 && errno == EAGAIN) throw std::runtime_error{"the server says nothing"};
    if (count <= 0) return std::nullopt;
    lines_.feed({buffer.data(), static_cast<std::size_t>(count)});
  }
  latest_ = mirror_.decode(*line);
  if (const auto* state = latest_ ? std::get_if<State>(&*latest_) : nullptr) {
    view_ = state->view;
    events_.insert(events_.end(), state->events.begin(), state->events.end());
  }
  if (const auto* error = latest_ ? std::get_if<Error>(&*latest_) : nullptr) errors_.push_back(*error);
  return std::string{*line};
}

ServerMessage TcpClient::await_index(std::size_t index) {
  const Time end = std::chrono::steady_clock::now() + patience;
  while (std::chrono::steady_clock::now() < end) {
    if (!next_line()) {
      throw std::runtime_error{"the server closed" + (errors_.empty() ? "" : ": " + errors_.back().message)};
    }
    if (latest_ && latest_->index() == index) return *latest_;
  }
  throw std::runtime_error{"the awaited message did not come"};
}

const View& TcpClient::await_view(const std::function<bool(const View&)>& wanted) {
  const Time end = std::chrono::steady_clock::now() + patience;
  while (!wanted(*view_)) {
    if (std::chrono::steady_clock::now() > end) throw std::runtime_error{"the awaited view did not come"};
    await<State>();
  }
  return *view_;
}

const View& TcpClient::sync() {
  const PingId id = "sync " + std::to_string(++pings_);
  send(Ping{id});
  while (await<Pong>().id != id) continue;
  return *view_;
}

void TcpClient::await_close() {
  const Time end = std::chrono::steady_clock::now() + patience;
  while (next_line()) {
    if (std::chrono::steady_clock::now() > end) throw std::runtime_error{"the server did not close"};
  }
}

}  // namespace interlace::test
