// clang-format off: each group needs the one before it.
#include <winsock2.h>
#include <ws2tcpip.h>
#include <windows.h>

#include <bcrypt.h>
#include <iphlpapi.h>
#include <mmsystem.h>
#include <mstcpip.h>
// clang-format on

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <memory>
#include <system_error>

#include "common/system/platform.hpp"
#include "common/system/utf8_path.hpp"

// Narrow strings are UTF-8, by packaging/windows/program.manifest.

namespace interlace::platform {
namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

[[noreturn]] void fail_with(DWORD cause, const std::string& what) {
  throw std::system_error{static_cast<int>(cause), std::system_category(), what};
}

BOOL WINAPI on_console_event(DWORD event) {
  if (event != CTRL_BREAK_EVENT && event != CTRL_CLOSE_EVENT) return FALSE;
  std::raise(SIGTERM);
  // Once this returns, a closing console ends the process, which has a recording to complete.
  if (event == CTRL_CLOSE_EVENT) Sleep(INFINITE);
  return TRUE;
}

bool leads_somewhere(DWORD stream) {
  return GetFileType(GetStdHandle(stream)) != FILE_TYPE_UNKNOWN;
}

/// The game has no console of its own, and writes to that of the terminal which started it, if one did.
void borrow_console() {
  const bool has_output = leads_somewhere(STD_OUTPUT_HANDLE);
  const bool has_errors = leads_somewhere(STD_ERROR_HANDLE);
  if ((has_output && has_errors) || AttachConsole(ATTACH_PARENT_PROCESS) == 0) return;
  if (!has_output) static_cast<void>(std::freopen("CONOUT$", "w", stdout));
  if (!has_errors && std::freopen("CONOUT$", "w", stderr) != nullptr) std::setbuf(stderr, nullptr);
}

std::filesystem::path profile_folder(const char* name) {
  return utf8_path(variable(name).value_or(".")) / "Interlace";
}

void set_socket_option(std::intptr_t socket, int level, int option, int value) {
  setsockopt(static_cast<SOCKET>(socket), level, option, reinterpret_cast<const char*>(&value), sizeof value);
}

std::string numeric(int family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size()) != nullptr ? text.data() : "";
}

std::string narrowed(const wchar_t* text) {
  std::array<char, 1024> bytes{};
  const int size = WideCharToMultiByte(CP_UTF8, 0, text, -1, bytes.data(), static_cast<int>(bytes.size()),
                                       nullptr, nullptr);
  return size > 0 ? bytes.data() : "";
}

std::optional<Interface> interface_at(const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  const sockaddr* any = entry.Address.lpSockaddr;
  if (any->sa_family == AF_INET6) {
    const std::string address = numeric(AF_INET6, &reinterpret_cast<const sockaddr_in6*>(any)->sin6_addr);
    // A link-local address means nothing without the name of the guest's own interface.
    if (address.starts_with("fe80:")) return std::nullopt;
    return Interface{address, "", "", entry.OnLinkPrefixLength};
  }
  in_addr address = reinterpret_cast<const sockaddr_in*>(any)->sin_addr;
  Interface found{numeric(AF_INET, &address), "", "", entry.OnLinkPrefixLength};
  if (entry.OnLinkPrefixLength < 31) {
    address.s_addr |= htonl(0xFFFF'FFFFU >> entry.OnLinkPrefixLength);
    found.broadcast = numeric(AF_INET, &address);
  }
  return found;
}

}  // namespace

Time now() {
  // This is the performance counter, which goes on during sleep.
  return std::chrono::steady_clock::now();
}

std::optional<std::tm> local_time(std::time_t time) {
  std::tm local{};
  return localtime_s(&local, &time) == 0 ? std::optional{local} : std::nullopt;
}

std::uint64_t random_bits() {
  std::uint64_t bits = 0;
  if (BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&bits), sizeof bits,
                      BCRYPT_USE_SYSTEM_PREFERRED_RNG) < 0)
    throw std::runtime_error{"the system gives no random numbers"};
  return bits;
}

std::optional<std::string> variable(const std::string& name) {
  constexpr DWORD longest = 32767;
  std::string value(longest, '\0');
  const DWORD length = GetEnvironmentVariableA(name.c_str(), value.data(), longest);
  if (length == 0 || length >= longest) return std::nullopt;
  return value.substr(0, length);
}

std::string machine_name() {
  std::array<char, 256> name{};
  auto size = static_cast<DWORD>(name.size());
  return GetComputerNameExA(ComputerNameDnsHostname, name.data(), &size) != 0 ? name.data() : "Interlace";
}

std::vector<std::string> host_names() {
  std::array<char, 256> name{};
  auto size = static_cast<DWORD>(name.size());
  if (GetComputerNameExA(ComputerNameDnsFullyQualified, name.data(), &size) == 0) return {machine_name()};
  return {machine_name(), name.data()};
}

void prepare_process() {
  borrow_console();
  // Text mode would change line ends, stop at a byte 26, and so spoil UTF-16.
  for (std::FILE* stream : {stdin, stdout}) static_cast<void>(_setmode(_fileno(stream), _O_BINARY));
  SetConsoleOutputCP(CP_UTF8);
  SetConsoleCtrlHandler(on_console_event, TRUE);
  // The usual step of timers is nearly a whole tick.
  timeBeginPeriod(1);
}

void allow_many_descriptors() {
  // Sockets have no such limit here.
  _setmaxstdio(2048);
}

std::vector<int> stop_signals() {
  return {SIGINT, SIGTERM};
}

void report_failure(const std::string& text) {
  if (leads_somewhere(STD_ERROR_HANDLE)) {
    static_cast<void>(std::fputs(text.c_str(), stderr));
    return;
  }
  std::wstring wide(text.size() + 1, L'\0');
  MultiByteToWideChar(CP_UTF8, 0, text.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
  MessageBoxW(nullptr, wide.c_str(), L"Interlace", MB_ICONERROR);
}

bool output_is_terminal() {
  HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(output, &mode) != 0 &&
         SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool await_standard_error(Duration /*longest*/) {
  // Neither a console nor a pipe can be asked. A write that blocks stops only the log's own thread.
  return true;
}

std::filesystem::path data_folder() {
  return profile_folder("LOCALAPPDATA");
}

std::filesystem::path config_folder() {
  return profile_folder("APPDATA");
}

std::ifstream open_shared_file(const std::filesystem::path& path) {
  // A file is refused to readers for the moment in which it is renamed.
  const Time end = now() + 1s;
  for (;;) {
    std::ifstream in{path, std::ios::binary};
    if (in || errno != EACCES || now() > end) return in;
    Sleep(1);
  }
}

std::FILE* create_file(const std::filesystem::path& path) {
  // The older of the two C libraries does not know fopen's "x".
  const int descriptor =
      _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
  if (descriptor < 0) return nullptr;
  std::FILE* file = _fdopen(descriptor, "wb");
  if (file == nullptr) _close(descriptor);
  return file;
}

bool sync_file(std::FILE* file) {
  return std::fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

void rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
  // This fails for as long as either file is open, if only to a reader or a virus scanner.
  const Time end = now() + 5s;
  while (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING) == 0) {
    const DWORD cause = GetLastError();
    const bool in_use = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
    if (!in_use || now() > end) fail_with(cause, "cannot replace " + to.string());
    Sleep(1);
  }
}

std::optional<std::intptr_t> try_lock(const std::filesystem::path& path) {
  // Windows cannot lock a folder, and its lock on a file would stop readers. So the lock is an object that
  // is named after the file's identity, and exists for as long as its maker keeps it open.
  const Handle file{CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                                nullptr, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr),
                    CloseHandle};
  BY_HANDLE_FILE_INFORMATION identity{};
  if (file.get() == INVALID_HANDLE_VALUE || GetFileInformationByHandle(file.get(), &identity) == 0) {
    const DWORD cause = GetLastError();
    fail_with(cause, "cannot open " + path.string());
  }
  const std::string name = fmt::format("Global\\interlace-{}-{}-{}", identity.dwVolumeSerialNumber,
                                       identity.nFileIndexHigh, identity.nFileIndexLow);
  Handle lock{CreateMutexA(nullptr, FALSE, name.c_str()), CloseHandle};
  const DWORD cause = GetLastError();
  if (cause == (lock ? ERROR_ALREADY_EXISTS : ERROR_ACCESS_DENIED)) return std::nullopt;
  if (!lock) fail_with(cause, "cannot lock " + path.string());
  return reinterpret_cast<std::intptr_t>(lock.release());
}

void unlock(std::intptr_t handle) {
  CloseHandle(reinterpret_cast<HANDLE>(handle));
}

std::vector<Interface> interfaces() {
  std::vector<IP_ADAPTER_ADDRESSES> space;
  ULONG bytes = 16384;
  ULONG result = ERROR_BUFFER_OVERFLOW;
  for (int tries = 0; tries < 3 && result == ERROR_BUFFER_OVERFLOW; ++tries) {
    space.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    result = GetAdaptersAddresses(AF_UNSPEC,
                                  GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER,
                                  nullptr, space.data(), &bytes);
  }
  if (result != NO_ERROR) return {};
  std::vector<Interface> found;
  for (const IP_ADAPTER_ADDRESSES* adapter = space.data(); adapter != nullptr; adapter = adapter->Next) {
    if (adapter->OperStatus != IfOperStatusUp || adapter->IfType == IF_TYPE_SOFTWARE_LOOPBACK) continue;
    for (const auto* entry = adapter->FirstUnicastAddress; entry != nullptr; entry = entry->Next) {
      auto usable = interface_at(*entry);
      if (!usable) continue;
      usable->name = narrowed(adapter->FriendlyName);
      found.push_back(*usable);
    }
  }
  std::ranges::stable_partition(
      found, [](const Interface& it) { return it.address.find(':') == std::string::npos; });
  return found;
}

void allow_restart(std::intptr_t /*socket*/) {
  // Windows allows that unasked. Its SO_REUSEADDR would let a second server take the port from the first.
}

void share_port(std::intptr_t socket) {
  set_socket_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

void quicken_keep_alive(std::intptr_t socket, Duration patience) {
  // Ten probes must fail. Data in flight is given up sooner than that without being asked.
  const auto limit = static_cast<ULONG>(std::max<Duration>(patience, 1min) / 1ms);
  tcp_keepalive times{.onoff = 1, .keepalivetime = 30'000, .keepaliveinterval = (limit - 30'000) / 10};
  DWORD returned = 0;
  WSAIoctl(static_cast<SOCKET>(socket), SIO_KEEPALIVE_VALS, &times, sizeof times, nullptr, 0, &returned,
           nullptr, nullptr);
}

int unsent_bytes(std::intptr_t /*socket*/) {
  return 0;
}

}  // namespace interlace::platform
