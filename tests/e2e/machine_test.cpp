// A server with its default options listens everywhere, so these tests run in a network of their own, which
// has loopback and nothing else.

#include <arpa/inet.h>
#include <fcntl.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <future>

#include "proto/wire/address.hpp"
#include "proto/wire/client_codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {
namespace {

/// Moves this thread, and what it starts, into a new network namespace for as long as it lives.
class OwnNetwork {
 public:
  OwnNetwork()
      : outer_(open("/proc/thread-self/ns/net", O_RDONLY | O_CLOEXEC)), made_(unshare(CLONE_NEWNET) == 0) {
    if (made_) {
      REQUIRE(run({"ip", "link", "set", "lo", "up"}).status == 0);
    } else {
      WARN("skipped: making a network namespace needs root");
    }
  }
  OwnNetwork(const OwnNetwork&) = delete;
  OwnNetwork& operator=(const OwnNetwork&) = delete;
  ~OwnNetwork() {
    if (made_) setns(outer_, CLONE_NEWNET);
    close(outer_);
  }

  bool made() const { return made_; }

 private:
  int outer_;
  bool made_;
};

/// A UDP socket that talks to the discovery port.
class Asker {
 public:
  Asker() : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_CLOEXEC, 0)) {
    const int on = 1;
    const timeval limit{.tv_sec = patience / 1s};
    setsockopt(socket_, SOL_SOCKET, SO_BROADCAST, &on, sizeof on);
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit);
  }
  Asker(const Asker&) = delete;
  Asker& operator=(const Asker&) = delete;
  ~Asker() { close(socket_); }

  void ask(const std::string& question) const {
    const sockaddr_in to = place("127.255.255.255");
    REQUIRE(sendto(socket_, question.data(), question.size(), 0, generic(to), sizeof to) >= 0);
  }
  void speak_from(const char* address) const {
    const sockaddr_in own{AF_INET, 0, {inet_addr(address)}};
    REQUIRE(bind(socket_, generic(own), sizeof own) == 0);
  }
  bool take_the_port() const {
    const sockaddr_in any = place("0.0.0.0");
    return socket_ >= 0 && bind(socket_, generic(any), sizeof any) == 0;
  }
  /// Empty if none comes.
  std::string answer(int flags = 0) const {
    std::array<char, 2048> bytes{};
    recv(socket_, bytes.data(), bytes.size() - 1, flags);
    return bytes.data();
  }

 private:
  static sockaddr_in place(const char* address) {
    return {AF_INET, htons(default_port), {inet_addr(address)}};
  }
  static const sockaddr* generic(const sockaddr_in& address) {
    return reinterpret_cast<const sockaddr*>(&address);
  }

  int socket_;
};

/// From now on this thread, and what it starts, meet a kernel that was built without IPv6.
bool forget_ipv6() {
  std::array<sock_filter, 6> steps{{{BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, nr)},
                                    {BPF_JMP | BPF_JEQ | BPF_K, 0, 3, SYS_socket},
                                    {BPF_LD | BPF_W | BPF_ABS, 0, 0, offsetof(seccomp_data, args)},
                                    {BPF_JMP | BPF_JEQ | BPF_K, 0, 1, AF_INET6},
                                    {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ERRNO | EAFNOSUPPORT},
                                    {BPF_RET | BPF_K, 0, 0, SECCOMP_RET_ALLOW}}};
  const sock_fprog filter{steps.size(), steps.data()};
  return prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &filter) == 0;
}

Variables listening_everywhere() {
  return {{"INTERLACE_BIND", std::nullopt}, {"INTERLACE_NO_DISCOVERY", std::nullopt}};
}

}  // namespace

TEST_CASE("by default the server listens on port 27464 of IPv4 and IPv6", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  if (read_file("/proc/thread-self/net/if_inet6").empty()) {
    WARN("skipped: this machine has no IPv6");
    return;
  }
  Process server{{server_program}};
  CHECK(server.await_out("listening") == "listening on [::]:27464");
  TcpClient old{default_port, "127.0.0.1"};
  TcpClient modern{default_port, "::1"};
  old.join({"Ana"});
  modern.join({"Bo"});
  CHECK(server.await_err("Ana").ends_with("from 127.0.0.1"));
  CHECK(run({server_program, "status", "[::1]:27464"}).out.ends_with("2 players\n"));
}

TEST_CASE("the server starts on a machine without IPv6", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  const auto server =
      std::async(std::launch::async, [] {
        return forget_ipv6() ? std::make_unique<ServerProcess>(Words{}, listening_everywhere()) : nullptr;
      }).get();
  REQUIRE(server);
  CHECK(server->out().starts_with("listening on 0.0.0.0:"));
  CHECK(TcpClient{server->port()}.join({"Ana"}).seats.size() == 1);
}

TEST_CASE("every server on a machine answers a padded question, in fewer bytes", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  std::string long_name;
  for (int i = 0; i < 40; ++i) long_name += "🧱";
  const ServerProcess first{{"--name", long_name}, listening_everywhere()};
  const ServerProcess second{{"--password", "secret"}, listening_everywhere()};
  const ServerProcess hidden{{"--no-discovery"}, listening_everywhere()};
  const ServerProcess local{{"--bind", "127.0.0.1"}, listening_everywhere()};

  const Asker rude;
  rude.ask(encode_client(Discover{}));
  rude.ask(std::string(4000, '['));
  rude.ask("");
  const Asker polite;
  std::string question = R"({"type":"discover","protocol":2})";
  question.resize(discover_bytes, ' ');
  polite.ask(question);
  std::map<int, ServerInfo> found;
  for (int i = 0; i < 2; ++i) {
    const std::string answer = polite.answer();
    CHECK(answer.size() < discover_bytes);
    const ServerInfo info = decode_server_info(answer).value_or(ServerInfo{});
    found[info.port] = info;
  }
  CHECK(!found.at(first.port()).password);
  CHECK(found.at(second.port()).password);
  CHECK(found.at(first.port()).id != found.at(second.port()).id);
  for (const ServerProcess* server : {&hidden, &local}) TcpClient{server->port()}.join(Hello{});
  CHECK(polite.answer(MSG_DONTWAIT).empty());
  CHECK(rude.answer(MSG_DONTWAIT).empty());
}

TEST_CASE("a stranger is told why, and learns nothing, unless there is a password or --open", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  // Loopback's addresses are on none of the machine's networks, and a connection to one comes from it.
  REQUIRE(run({"ip", "address", "add", "203.0.113.5/32", "dev", "lo"}).status == 0);
  const ServerProcess closed{{"--name", "Den"}, listening_everywhere()};
  TcpClient stranger{closed.port(), "203.0.113.5"};
  stranger.send(Hello{.players = {"Eve"}});
  const auto refusal = stranger.await<Error>();
  CHECK(refusal.fatal);
  CHECK(refusal.message.find("--password") != std::string::npos);
  CHECK(refusal.message.find("--open") != std::string::npos);
  const Finished status = run({server_program, "status", with_port({"203.0.113.5", closed.port()})});
  CHECK(status.status == 0);
  CHECK(status.out == "not_allowed: " + refusal.message + '\n');

  const Asker far;
  const Asker near;
  far.speak_from("203.0.113.5");
  std::string question = encode_client(Discover{});
  question.resize(discover_bytes, ' ');
  far.ask(question);
  near.ask(question);
  CHECK(!near.answer().empty());
  CHECK(far.answer(MSG_DONTWAIT).empty());

  Variables opened = listening_everywhere();
  opened["INTERLACE_OPEN"] = "1";
  const ServerProcess open{{}, opened};
  CHECK(TcpClient{open.port(), "203.0.113.5"}.join({"Eve"}).seats.size() == 1);
  const ServerProcess guarded{{"--password", "secret"}, listening_everywhere()};
  CHECK(TcpClient{guarded.port(), "203.0.113.5"}.join(Hello{.password = "secret"}).seats.empty());
}

TEST_CASE("a public network is local for as long as the machine is on it", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  if (run({"ip", "link", "add", "lan", "up", "type", "veth", "peer", "name", "far"}).status != 0) {
    WARN("skipped: this machine has no virtual Ethernet");
    return;
  }
  REQUIRE(run({"ip", "link", "set", "far", "up"}).status == 0);
  const bool is_ipv6 = GENERATE(false, true);
  if (is_ipv6 && read_file("/proc/thread-self/net/if_inet6").empty()) return;
  const std::string neighbour = is_ipv6 ? "2001:db8:0:1::5" : "203.0.113.5";
  const std::string outsider = is_ipv6 ? "2001:db8:0:2::5" : "203.0.113.200";
  const std::string own = is_ipv6 ? "2001:db8:0:1::1/64" : "203.0.113.1/25";
  for (const std::string& address : {neighbour, outsider})
    REQUIRE(run({"ip", "address", "add", address, "dev", "lo", "nodad"}).status == 0);
  const ServerProcess server{{}, listening_everywhere()};
  const auto is_admitted = [&](const std::string& address) {
    TcpClient guest{server.port(), address};
    guest.send(Hello{});
    return guest.next_line().value_or("").starts_with(R"({"type":"welcome")");
  };
  CHECK(!is_admitted(neighbour));
  REQUIRE(run({"ip", "address", "add", own, "dev", "lan"}).status == 0);
  CHECK(eventually([&] { return is_admitted(neighbour); }));
  CHECK(!is_admitted(outsider));
  REQUIRE(run({"ip", "address", "del", own, "dev", "lan"}).status == 0);
  CHECK(eventually([&] { return !is_admitted(neighbour); }));
}

TEST_CASE("a discovery port that is taken is only a warning", "[may-skip]") {
  const OwnNetwork network;
  if (!network.made()) return;
  const Asker squatter;
  REQUIRE(squatter.take_the_port());
  ServerProcess server{{}, listening_everywhere()};
  CHECK(server.await_err("warning").find("UDP port 27464") != std::string::npos);
  CHECK(TcpClient{server.port()}.join({"Ana"}).seats.size() == 1);
}

}  // namespace interlace::test
