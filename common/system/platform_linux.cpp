#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <algorithm>

#include "common/system/platform.hpp"
#include "common/system/platform_posix.hpp"

namespace interlace::platform {
namespace {

std::filesystem::path xdg_folder(const char* name, const char* usual) {
  const std::filesystem::path given = variable(name).value_or("");
  return (given.is_absolute() ? given : home_folder() / usual) / "interlace";
}

}  // namespace

Time now() {
  return read_clock(CLOCK_BOOTTIME);
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

void share_port(std::intptr_t socket) {
  set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

void quicken_keep_alive(std::intptr_t socket, Duration patience) {
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPIDLE, 30);
  set_socket_option(socket, IPPROTO_TCP, TCP_KEEPINTVL, 10);
  // Probes go only over an idle connection. With data in flight the system would try for a quarter of an
  // hour.
  set_socket_option(socket, IPPROTO_TCP, TCP_USER_TIMEOUT,
                    static_cast<int>(std::max<Duration>(patience, 1min) / 1ms));
}

int unsent_bytes(std::intptr_t socket) {
  int count = 0;
  return ioctl(static_cast<int>(socket), SIOCOUTQNSD, &count) == 0 ? count : 0;
}

}  // namespace interlace::platform
