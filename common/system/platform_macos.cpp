#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <algorithm>

#include "common/system/platform.hpp"
#include "common/system/platform_posix.hpp"

namespace interlace::platform {

Time now() {
  // Here, unlike on Linux, this clock goes on during sleep.
  return read_clock(CLOCK_MONOTONIC);
}

std::filesystem::path data_folder() {
  return home_folder() / "Library/Application Support/Interlace";
}

std::filesystem::path config_folder() {
  return data_folder();
}

void share_port(std::intptr_t socket) {
  set_socket_option(socket, SOL_SOCKET, SO_REUSEPORT, 1);
}

void quicken_keep_alive(std::intptr_t socket, Duration patience) {
  const auto seconds = static_cast<int>(std::max<Duration>(patience, 1min) / 1s);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPALIVE, 30);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 10);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPCNT, (seconds - 30) / 10);
  // Probes go only over an idle connection. This is the limit with data in flight.
  set_socket_option(socket, IPPROTO_TCP, TCP_RXT_CONNDROPTIME, seconds);
}

int unsent_bytes(std::intptr_t socket) {
  int count = 0;
  socklen_t size = sizeof count;
  return getsockopt(static_cast<int>(socket), SOL_SOCKET, SO_NWRITE, &count, &size) == 0 ? count : 0;
}

}  // namespace interlace::platform
