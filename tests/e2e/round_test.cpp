#include <csignal>

#include "proto/json/json_parse.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {
namespace {

std::string only_recording(const ServerProcess& server) {
  const auto files = files_in(server.data_folder() / "replays");
  REQUIRE(files.size() == 1);
  return read_file(files[0]);
}

bool is_playing(const View& view) {
  return view.phase == Phase::playing;
}

}  // namespace

TEST_CASE("one player pushes another, and a signal leaves the recording complete") {
  const TempDir folder;
  ServerProcess server{{"--rules", folder.write("rules.json", R"({"gravity_ticks": 3600})"), "--seed", "7"}};
  TcpClient ana{server.port()};
  TcpClient bo{server.port()};
  TcpClient watcher{server.port()};
  ana.join({"Ana"});
  bo.join({"Bo"});
  watcher.join(Hello{.updates = false});
  bo.send(Start{});
  const Piece before = ana.await_view(is_playing).seats.at(1).piece.value_or(Piece{});

  for (int seq = 1; seq <= 20; ++seq) ana.send(Play{0, Action::right, seq});
  const auto pushed =
      bo.await_view([](const View& view) { return view.seats.at(0).ack == 20; }).seats.at(1).piece;
  CHECK(pushed.value_or(before).col > before.col);
  CHECK(bo.events().at(0) == Event{Pushed{0, Action::right, {1}}});
  bo.send(Play{1, Action::drop});
  CHECK(bo.sync().board != Board{20, 30});

  server.signal(GENERATE(SIGINT, SIGTERM, SIGHUP));
  for (TcpClient* client : {&ana, &bo, &watcher}) {
    client->await_close();
    CHECK(client->errors() ==
          std::vector<Error>{{"shutdown", "The server is shutting down.", true, "shutdown"}});
    CHECK(round_text(client->view()) == round_text(ana.view()));
  }
  REQUIRE(server.wait() == 0);
  CHECK(server.out() == "listening on " + server.address() + "\n");
  const std::string recording = only_recording(server);
  CHECK(replayed(recording) == round_text(ana.view()));
  CHECK(parse_line(run({server_program, "simulate", "-"}, {}, recording).out)
            .at("tick")
            .integer({0, max_ticks}) == ana.view().tick);
}

TEST_CASE("a broken connection resumes its seat") {
  ServerProcess server;
  TcpClient ana{server.port()};
  TcpClient bo{server.port()};
  ana.join({"Ana"});
  const Welcome welcome = bo.join({"Bo"});
  bo.send(Start{});
  bo.await_view(is_playing);
  bo.close();
  ana.await_view([](const View& view) { return is_playing(view) && view.seats.at(1).away; });
  TcpClient back{server.port()};
  CHECK(back.join(Hello{.resume = welcome.resume}) == welcome);
  CHECK(back.view().seats.at(1).state == SeatState::falling);
}

TEST_CASE("a bye counts even if the connection is reset right behind it") {
  ServerProcess server{{"--grace", "3600"}};
  TcpClient ana{server.port()};
  TcpClient bo{server.port()};
  ana.join({"Ana"});
  bo.join({"Bo"});
  ana.send(Start{});
  ana.sync();
  // Bo has not read the snapshot, so closing resets. The server answers the ping before it reads the bye.
  server.signal(SIGSTOP);
  bo.send(Ping{"a"});
  bo.write(std::string(4096, '\n'));
  bo.send(Bye{});
  bo.close();
  server.signal(SIGCONT);
  const auto is_noticed = [](const View& view) { return view.seats.size() == 1 || view.seats.at(1).away; };
  CHECK(ana.await_view(is_noticed).seats.size() == 1);
}

TEST_CASE("status prints the name, the phase and the players") {
  ServerProcess server{{"--name", "Club", "--password", "secret", "--max-per-address", "2"}};
  TcpClient ana{server.port()};
  ana.join(Hello{.players = {"Ana", "Bo"}, .password = "secret"});
  const Finished asked = GENERATE(true, false) ? run({server_program, "status", server.address()})
                                               : run({server_program, "status"},
                                                     {{"INTERLACE_PORT", std::to_string(server.port())}});
  CHECK(asked.status == 0);
  CHECK(asked.out == "Club: lobby, 2 players\n");

  TcpClient second{server.port()};
  second.join(Hello{.password = "secret"});
  const Finished full = run({server_program, "status", server.address()});
  CHECK(full.status == 0);
  CHECK(full.out.starts_with("full"));

  server.signal(SIGTERM);
  REQUIRE(server.wait() == 0);
  const Finished gone = run({server_program, "status", server.address()});
  CHECK(gone.status == 1);
  CHECK(gone.err.find("no server at " + server.address()) != std::string::npos);
}

}  // namespace interlace::test
