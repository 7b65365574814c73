#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <pwd.h>
#include <sys/random.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <memory>
#include <system_error>

#include "server/platform/platform.hpp"

namespace interlace::platform {
namespace {

std::filesystem::path home() {
  if (const auto folder = variable("HOME")) return *folder;
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &found);
  return found != nullptr ? found->pw_dir : ".";
}

std::filesystem::path xdg_folder(const char* name, const char* usual) {
  const std::filesystem::path given = variable(name).value_or("");
  return (given.is_absolute() ? given : home() / usual) / "interlace";
}

std::string numeric(const sockaddr* address) {
  if (address == nullptr) return {};
  std::array<char, NI_MAXHOST> text{};
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  return getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0 ? text.data()
                                                                                               : "";
}

/// Worked out from the mask, since an address may be set up without a broadcast address.
std::string broadcast_of(const ifaddrs& entry) {
  if (entry.ifa_addr->sa_family != AF_INET || (entry.ifa_flags & IFF_BROADCAST) == 0) return {};
  in_addr address{};
  in_addr mask{};
  if (inet_pton(AF_INET, numeric(entry.ifa_addr).c_str(), &address) != 1 ||
      inet_pton(AF_INET, numeric(entry.ifa_netmask).c_str(), &mask) != 1) {
    return {};
  }
  address.s_addr |= ~mask.s_addr;
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

}  // namespace

Time now() {
  timespec time{};
  clock_gettime(CLOCK_BOOTTIME, &time);
  return Time{std::chrono::seconds{time.tv_sec} + Duration{time.tv_nsec}};
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0)
    throw std::system_error{errno, std::generic_category(), "getentropy"};
  return bits;
}

std::optional<std::string> variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::string machine_name() {
  std::array<char, 256> name{};
  return gethostname(name.data(), name.size() - 1) == 0 ? name.data() : "Interlace";
}

void ignore_write_signals() {
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
}

bool await_standard_error(Duration longest) {
  pollfd stream{.fd = STDERR_FILENO, .events = POLLOUT};
  return poll(&stream, 1, static_cast<int>(longest / 1ms)) != 0;
}

std::filesystem::path data_folder() {
  return xdg_folder("XDG_DATA_HOME", ".local/share");
}

std::filesystem::path config_folder() {
  return xdg_folder("XDG_CONFIG_HOME", ".config");
}

bool sync_file(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner{first, freeifaddrs};
  std::vector<Interface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    const bool usable = (entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (!usable || entry->ifa_addr == nullptr) continue;
    if (entry->ifa_addr->sa_family != AF_INET && entry->ifa_addr->sa_family != AF_INET6) continue;
    std::string address = numeric(entry->ifa_addr);
    // A link-local address means nothing without the name of the guest's own interface.
    if (!address.empty() && !address.starts_with("fe80:")) found.push_back({address, broadcast_of(*entry)});
  }
  std::ranges::stable_partition(
      found, [](const Interface& it) { return it.address.find(':') == std::string::npos; });
  return found;
}

void quicken_keep_alive(std::intptr_t socket, Duration patience) {
  // Probes go only over an idle connection. With data in flight the system would try for a quarter of an
  // hour.
  const auto limit = static_cast<int>(std::max<Duration>(patience, 1min) / 1ms);
  for (const auto& [option, value] :
       {std::pair{TCP_KEEPIDLE, 30}, {TCP_KEEPINTVL, 10}, {TCP_USER_TIMEOUT, limit}}) {
    setsockopt(static_cast<int>(socket), IPPROTO_TCP, option, &value, sizeof value);
  }
}

}  // namespace interlace::platform
