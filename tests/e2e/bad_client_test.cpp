#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <deque>
#include <thread>

#include "proto/wire/client_codec.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {
namespace {

/// Acts, and waits for the answer.
void take_turn(TcpClient& player, Seat seat) {
  const std::int64_t seq = player.view().find(seat)->ack + 1;
  player.send(Play{seat, seq % 2 == 0 ? Action::left : Action::right, seq});
  player.await_view([&](const View& view) { return view.find(seat)->ack == seq; });
}

}  // namespace

TEST_CASE("bad lines get errors, and cannot forge the log") {
  ServerProcess server;
  TcpClient stranger{server.port()};
  stranger.write("GETS\r\n");
  stranger.await_close();
  CHECK(stranger.errors().at(0).code == "bad_message");

  TcpClient ana{server.port()};
  ana.join({"A\n\x1b[2Jfake"});
  ana.write("\xff\xfe\n");
  CHECK(!ana.await<Error>().fatal);
  ana.write(std::string(1 << 20, 'x'));
  ana.await_close();
  CHECK(ana.errors().back().code == "too_long");
  CHECK(server.await_err("fake").ends_with("\"A[2Jfake\" joins from 127.0.0.1"));
}

TEST_CASE("a client that closes its sending half still gets its answers") {
  ServerProcess server;
  TcpClient script{server.port()};
  script.write(encode_client(Hello{.players = {"Ana"}}) + encode_client(Start{}) +
               encode_client(Ping{"end"}));
  shutdown(script.descriptor(), SHUT_WR);
  script.await<Pong>();
  CHECK(script.view().phase == Phase::playing);
}

TEST_CASE("others play on while a client does not read, and it is closed") {
  const TempDir folder;
  ServerProcess server{{"--timeout", "1", "--grace", "0", "--rules",
                        folder.write("rules.json", R"({"width": 320, "gravity_ticks": 3600})")}};
  TcpClient ana{server.port()};
  TcpClient deaf{server.port(), "127.0.0.1", 2048};
  ana.join({"Ana"});
  deaf.join(Hello{.players = {"Deaf"}, .updates = false});
  ana.send(Start{});
  ana.await_view([](const View& view) { return view.phase == Phase::playing; });
  CHECK(eventually([&] {
    take_turn(ana, 0);
    return ana.view().seats.size() == 1;
  }));
}

TEST_CASE("others are still answered during a flood") {
  ServerProcess server;
  TcpClient ana{server.port()};
  TcpClient troll{server.port()};
  ana.join({"Ana"});
  troll.join({"Troll"});
  const std::string line =
      GENERATE(encode_client(Play{1, Action::cw}), encode_client(Say{"spam"}), std::string{"?\n"});
  std::string burst;
  for (int i = 0; i < 1000; ++i) burst += line;
  // The flood ends only when the test ends it, so every answer below came in the middle of it.
  std::atomic<bool> flooding = true;
  const auto flood = [&] {
    while (troll.write(burst)) continue;
    flooding = false;
  };
  const auto stop = [&](std::thread* thread) {
    shutdown(troll.descriptor(), SHUT_RDWR);
    thread->join();
  };
  std::thread thread{flood};
  const std::unique_ptr<std::thread, decltype(stop)> guard{&thread, stop};
  while (troll.await<Error>().code != "rate") continue;
  for (int i = 0; i < 20; ++i) take_turn(ana, 0);
  CHECK(flooding);
  CHECK(ana.errors().empty());
}

TEST_CASE("the server accepts again after it has run out of descriptors", "[may-skip]") {
  if (read_file(server_program).find("__ubsan_handle_dynamic_type") != std::string::npos) {
    WARN("skipped: UBSan opens a pipe to check an object's type, and calls the object broken if it cannot");
    return;
  }
  ServerProcess server{{"--max-per-address", "0"}, {}, {"prlimit", "--nofile=32"}};
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  std::deque<TcpClient> crowd;
  for (int i = 0; i < 40; ++i) crowd.emplace_back(server.port());
  server.await_err("cannot accept");
  take_turn(ana, 0);
  TcpClient late{server.port()};
  crowd.clear();
  CHECK(late.join({"Bo"}).seats == std::vector<Seat>{1});
}

TEST_CASE("a log that nobody reads stops neither the server nor its exit") {
  const TempDir folder;
  const std::string pipe = folder / "log";
  REQUIRE(mkfifo(pipe.c_str(), 0600) == 0);
  const int unread = open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  while (write(unread, "12345678", 8) > 0) continue;
  ServerProcess server{{}, {{"LOG", pipe}}, {"sh", "-c", R"(exec "$0" 2>"$LOG")"}};
  CHECK(TcpClient{server.port()}.join({"Ana"}).seats.size() == 1);
  server.signal(SIGTERM);
  CHECK(server.wait() == 0);
  close(unread);
}

}  // namespace interlace::test
