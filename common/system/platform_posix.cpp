#include "common/system/platform_posix.hpp"

#include <arpa/inet.h>
#include <fcntl.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>
#include <poll.h>
#include <pwd.h>
#include <sys/file.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <span>
#include <system_error>

#include "common/base/split.hpp"
#include "common/system/platform.hpp"

namespace interlace::platform {
namespace {

std::string numeric(const sockaddr* address) {
  if (address == nullptr) return {};
  std::array<char, NI_MAXHOST> text{};
  const socklen_t size = address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6);
  return getnameinfo(address, size, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST) == 0 ? text.data()
                                                                                               : "";
}

/// Worked out from the mask, since an address may be set up without a broadcast address.
std::string broadcast_of(const ifaddrs& entry) {
  const bool has_one = entry.ifa_addr->sa_family == AF_INET && (entry.ifa_flags & IFF_BROADCAST) != 0;
  if (!has_one || entry.ifa_netmask == nullptr) return {};
  // The mask is read as it lies, because macOS gives it no family.
  in_addr address = reinterpret_cast<const sockaddr_in*>(entry.ifa_addr)->sin_addr;
  address.s_addr |= ~reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr.s_addr;
  std::array<char, INET_ADDRSTRLEN> text{};
  return inet_ntop(AF_INET, &address, text.data(), text.size());
}

int prefix_bits_of(const ifaddrs& entry) {
  if (entry.ifa_netmask == nullptr) return 0;
  const auto mask =
      entry.ifa_addr->sa_family == AF_INET
          ? std::as_bytes(std::span{&reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr, 1})
          : std::span<const std::byte>{std::as_bytes(
                std::span{&reinterpret_cast<const sockaddr_in6*>(entry.ifa_netmask)->sin6_addr, 1})};
  int bits = 0;
  for (const std::byte part : mask) bits += std::popcount(std::to_integer<unsigned>(part));
  return bits;
}

/// Calls `take` with the words of each line of a file in /etc that has any.
template <class Take>
void for_each_entry(const char* path, const Take& take) {
  // A list of hosts to block can make the file huge, and the machine's own come first.
  constexpr int most_lines = 200;
  std::ifstream in{path};
  std::string line;
  for (int count = 0; count < most_lines && std::getline(in, line); ++count) {
    const auto words = split_at_any(std::string_view{line}.substr(0, line.find('#')), " \t\r");
    if (!words.empty()) take(words.front(), std::span{words}.subspan(1));
  }
}

}  // namespace

std::filesystem::path home_folder() {
  if (const auto folder = variable("HOME")) return *folder;
  passwd entry{};
  passwd* found = nullptr;
  std::array<char, 4096> strings{};
  getpwuid_r(getuid(), &entry, strings.data(), strings.size(), &found);
  return found != nullptr ? found->pw_dir : ".";
}

Time read_clock(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return Time{std::chrono::seconds{time.tv_sec} + Duration{time.tv_nsec}};
}

void set_socket_option(std::intptr_t socket, int level, int option, int value) {
  setsockopt(static_cast<int>(socket), level, option, &value, sizeof value);
}

std::optional<std::tm> local_time(std::time_t time) {
  std::tm local{};
  return localtime_r(&time, &local) != nullptr ? std::optional{local} : std::nullopt;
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

std::vector<std::string> host_names() {
  const std::string own = machine_name();
  std::vector names{own};
  for_each_entry("/etc/hosts", [&](std::string_view /*address*/, std::span<const std::string_view> aliases) {
    if (std::ranges::count(aliases, own) > 0) names.insert(names.end(), aliases.begin(), aliases.end());
  });
  for_each_entry("/etc/resolv.conf", [&](std::string_view key, std::span<const std::string_view> domains) {
    if (key != "search" && key != "domain") return;
    for (const std::string_view domain : domains) names.push_back(own + '.' + std::string{domain});
  });
  return names;
}

void prepare_process() {
  for (const int number : {SIGPIPE, SIGXFSZ}) static_cast<void>(std::signal(number, SIG_IGN));
}

void allow_many_descriptors() {
  // More than this, and macOS refuses.
  constexpr rlim_t plenty = 10'240;
  rlimit limit{};
  if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = std::max(limit.rlim_cur, std::min(plenty, limit.rlim_max));
  setrlimit(RLIMIT_NOFILE, &limit);
}

std::vector<int> stop_signals() {
  struct sigaction present{};
  sigaction(SIGHUP, nullptr, &present);
  if (present.sa_handler == SIG_IGN) return {SIGINT, SIGTERM};
  return {SIGINT, SIGTERM, SIGHUP};
}

void report_failure(const std::string& text) {
  static_cast<void>(std::fputs(text.c_str(), stderr));
}

bool output_is_terminal() {
  return isatty(STDOUT_FILENO) != 0 && variable("TERM") != "dumb";
}

bool await_standard_error(Duration longest) {
  pollfd stream{.fd = STDERR_FILENO, .events = POLLOUT};
  return poll(&stream, 1, static_cast<int>(longest / 1ms)) != 0;
}

std::ifstream open_shared_file(const std::filesystem::path& path) {
  return std::ifstream{path, std::ios::binary};
}

std::FILE* create_file(const std::filesystem::path& path) {
  return std::fopen(path.c_str(), "wbx");
}

bool sync_file(std::FILE* file) {
  return std::fflush(file) == 0 && fsync(fileno(file)) == 0;
}

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::filesystem::rename(from, to);
}

std::optional<std::intptr_t> try_lock(const std::filesystem::path& path) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0) {
    const int cause = errno;
    throw std::system_error{cause, std::generic_category(), "cannot open " + path.string()};
  }
  // Any other failure means that the file system has no locks, and it is better used without than not at all.
  if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK) return descriptor;
  close(descriptor);
  return std::nullopt;
}

void unlock(std::intptr_t handle) {
  close(static_cast<int>(handle));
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
    if (!address.empty() && !address.starts_with("fe80:"))
      found.push_back({address, broadcast_of(*entry), entry->ifa_name, prefix_bits_of(*entry)});
  }
  std::ranges::stable_partition(
      found, [](const Interface& it) { return it.address.find(':') == std::string::npos; });
  return found;
}

void allow_restart(std::intptr_t socket) {
  set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

}  // namespace interlace::platform
