#include <csignal>

#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {
namespace {

std::string refusal_of(const ServerProcess& server, const Hello& hello) {
  TcpClient client{server.port()};
  client.send(hello);
  return client.await<Error>().code;
}

}  // namespace

TEST_CASE("each option also reads a variable, and beats it") {
  const TempDir folder;
  const std::string rules = folder.write("rules.json", R"({"height": 12})");
  const bool by_option = GENERATE(false, true);
  ServerProcess server =
      by_option ? ServerProcess{{"--rules", rules, "--preset", "versus", "--name", "Club", "--bots", "010",
                                 "--max-players", "12", "--password", "secret", "--admin-password", "master",
                                 "--host-only", "--countdown", "900"},
                                {{"INTERLACE_NAME", "Other"},
                                 {"INTERLACE_PRESET", "original"},
                                 {"INTERLACE_BOTS", "many"},
                                 {"INTERLACE_HOST_ONLY", "0"},
                                 {"INTERLACE_PASSWORD", "other"}}}
                : ServerProcess{{},
                                {{"INTERLACE_RULES", rules},
                                 {"INTERLACE_PRESET", "versus"},
                                 {"INTERLACE_NAME", "Club"},
                                 {"INTERLACE_BOTS", "010"},
                                 {"INTERLACE_MAX_PLAYERS", "12"},
                                 {"INTERLACE_PASSWORD", "secret"},
                                 {"INTERLACE_ADMIN_PASSWORD", "master"},
                                 {"INTERLACE_HOST_ONLY", "1"},
                                 {"INTERLACE_COUNTDOWN", "900"}}};
  CHECK(refusal_of(server, {.password = "other"}) == "bad_password");
  CHECK(refusal_of(server, {.players = {"A", "B", "C"}, .password = "secret"}) == "full");
  TcpClient ana{server.port()};
  CHECK(ana.join(Hello{.players = {"Ana"}, .password = "secret"}).server == "Club");
  CHECK(ana.view().seats.size() == 11);
  CHECK(ana.view().rules.mode == Mode::versus);
  CHECK(ana.view().rules.height == 12);
  ana.send(Start{});
  CHECK(ana.await<Error>().code == "not_allowed");

  TcpClient admin{server.port()};
  admin.join(Hello{.password = "secret", .admin = "master"});
  admin.send(Start{});
  CHECK(admin.sync().countdown > 800);
  server.signal(SIGTERM);
  REQUIRE(server.wait() == 0);
  CHECK(server.err().find("secret") == std::string::npos);
}

TEST_CASE("replays go to the folder that is named") {
  const TempDir folder;
  const std::string data = folder / "data";
  ServerProcess server = GENERATE(false, true) ? ServerProcess{{"--data-dir", data}}
                                               : ServerProcess{{}, {{"INTERLACE_DATA_DIR", data}}};
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  ana.send(Start{});
  ana.send(Play{0, Action::drop});
  ana.sync();
  server.signal(SIGTERM);
  REQUIRE(server.wait() == 0);
  CHECK(files_in(folder / "data/replays").size() == 1);
}

TEST_CASE("passwords can come from files") {
  const TempDir folder;
  ServerProcess server{{"--password-file", folder.write("a", "\xEF\xBB\xBFopen up\r\nmore\r\n")},
                       {{"INTERLACE_ADMIN_PASSWORD_FILE", folder.write("b", "master")}}};
  CHECK(refusal_of(server, {}) == "bad_password");
  TcpClient admin{server.port()};
  admin.join(Hello{.password = "open up", .admin = "master"});
  CHECK(admin.await<Role>().host);
}

TEST_CASE("options and variables are read as people type, paste and save them") {
  const TempDir folder;
  folder.write("rules.json", R"({"height": 12})");
  folder.write("password.txt", "open up \r\n");
  const ServerProcess server{
      {"--bind", "１２７。０。０。１", "--bots", "\u200E１０", "--public-url", "“Club.Example：８０/game”"},
      {{"INTERLACE_PRESET", "\"Versus\"\r"},
       {"INTERLACE_HOST_ONLY", "'１' "},
       {"INTERLACE_RULES", folder / "rules.json"},
       {"INTERLACE_PASSWORD_FILE", folder / "password.txt"},
       {"INTERLACE_TRUSTED_PROXY", "10.0.0.1，172.16.0.0/12 ::1"}}};
  CHECK(refusal_of(server, {.password = "open"}) == "bad_password");
  TcpClient ana{server.port()};
  CHECK(ana.join(Hello{.password = GENERATE("open up", "open up ")}).urls ==
        Words{"http://club.example/game/"});
  CHECK(ana.view().seats.size() == 10);
  CHECK(ana.view().rules.mode == Mode::versus);
  CHECK(ana.view().rules.height == 12);
  CHECK(ana.view().host_only);
  CHECK(run({server_program, "status", "http://" + server.address() + '/'}).status == 0);
}

TEST_CASE("a path that no shell has read is refused, and no folder is made of it") {
  const std::string path = GENERATE("~/data", "\"data\"", "data\r");
  const auto done = run({server_program, "--bind", "127.0.0.1", "--port", "0", "--data-dir", path});
  CHECK(done.status == 2);
  CHECK(done.err.find("write the path in full") != std::string::npos);
}

TEST_CASE("a file whose name looks pasted is still found by that name") {
  const TempDir folder;
  folder.write("rules", R"({"height": 11})");
  const ServerProcess server{{"--rules", folder.write("rules ", R"({"height": 12})")}};
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  CHECK(ana.view().rules.height == 12);
}

TEST_CASE("status finds a server that is bound to one address by the same variable") {
  const Variables bound{{"INTERLACE_BIND", "127.0.0.2"}};
  const ServerProcess server{{}, bound};
  CHECK(run({server_program, "status", "--port", std::to_string(server.port())}, bound).status == 0);
}

TEST_CASE("the variables that Kubernetes sets for a service called interlace are no settings") {
  const Variables service{{"INTERLACE_PORT", GENERATE("tcp://10.96.0.7:80", "udp://[fd00::7]:27464")},
                          {"INTERLACE_PORT_80_TCP", "tcp://10.96.0.7:80"},
                          {"INTERLACE_SERVICE_HOST", "10.96.0.7"},
                          {"INTERLACE_SERVICE_PORT", "80"}};
  // A later option is wrong, so the server says which it got past without taking a fixed port.
  const Finished refused = run({server_program, "--bind", "127.0.0.1", "--cup-mix"}, service);
  CHECK(refused.err.find("--cup-mix needs") != std::string::npos);
  CHECK(run({server_program, "--bind", "127.0.0.1", "--port", "tcp://10.96.0.7:80"}).status == 2);
}

TEST_CASE("a game that is named stays, even the standard one") {
  const bool is_named = GENERATE(false, true);
  const ServerProcess server{is_named ? Words{"--preset", "standard"} : Words{}};
  TcpClient ana{server.port()};
  ana.join(Hello{.players = {"Ana"}, .features = all_features()});
  CHECK(ana.sync().rules.mode == (is_named ? Mode::coop : Mode::cargo));
}

TEST_CASE("under nohup, SIGHUP does nothing") {
  ServerProcess server{{}, {}, {"nohup"}};
  server.signal(SIGHUP);
  TcpClient ana{server.port()};
  ana.join({"Ana"});
  ana.sync();
  CHECK(server.running());
}

TEST_CASE("--timeout and --grace set the deadlines") {
  ServerProcess server{{"--timeout", "1", "--grace", "1"}};
  TcpClient ana{server.port()};
  TcpClient bo{server.port()};
  ana.join({"Ana"});
  const Welcome welcome = bo.join({"Bo"});
  bo.send(Start{});
  bo.sync();
  CHECK(bo.await<Error>().code == "timeout");
  ana.await_view([](const View& view) { return view.phase != Phase::lobby && view.seats.size() == 1; });
  CHECK(refusal_of(server, {.resume = welcome.resume}) == "bad_resume");
}

TEST_CASE("a usage error exits 2 and a bad file 1, naming the cause") {
  const TempDir folder;
  const auto check = [](int status, Words words, const std::string& cause, Variables variables = {}) {
    words.insert(words.begin(), server_program);
    variables.insert({{"INTERLACE_BIND", "127.0.0.1"}, {"INTERLACE_PORT", "0"}});
    const Finished result = run(words, variables);
    CAPTURE(words, result.err);
    CHECK(result.status == status);
    CHECK(result.out.empty());
    CHECK(result.err.find(cause) != std::string::npos);
  };
  check(2, {"--colour"}, "--colour");
  check(2, {"--port"}, "--port");
  check(2, {"--port", "65536"}, "0 to 65535");
  check(2, {"--seed", "0x10"}, "--seed");
  check(2, {"--bind", "nowhere"}, "--bind");
  check(2, {"--public-url", "ftp://club.example/"}, "http:// or https://");
  check(2, {"--public-url", "http://club.example/?watch"}, "--public-url");
  check(2, {"--trusted-proxy", "10.0.0.0/33"}, "--trusted-proxy");
  check(2, {"--replay-limit", "1,000"}, "whole number");
  check(2, {"--preset", "easy"}, "versus");
  check(2, {"--bots", "5", "--max-players", "4"}, "--bots");
  check(2, {}, "INTERLACE_GRACE", {{"INTERLACE_GRACE", "-1"}});
  check(2, {"simulate"}, "FILE");
  check(1, {"--rules", folder / "missing.json"}, "missing.json");
  check(1, {"--rules", folder.write("typo.json", R"({"heigth": 12})")}, "height");
  check(1, {"--password-file", folder.write("empty.txt", "\n")}, "empty.txt");
  check(1, {"--password-file", folder.write("blank.txt", "  \n")}, "blank.txt");

  const ServerProcess first;
  check(1, {"--port", std::to_string(first.port())}, "the port is in use");
}

TEST_CASE("a server can start again at once on the port that it had") {
  ServerProcess first;
  TcpClient ana{first.port()};
  ana.join({"Ana"});
  first.signal(SIGKILL);
  first.wait();
  ana.await_close();
  const ServerProcess second{{"--port", std::to_string(first.port())}};
  CHECK(TcpClient{second.port()}.join({"Ana"}).resume.size() == 32);
}

}  // namespace interlace::test
