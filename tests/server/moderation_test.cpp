#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

namespace {

/// Whether what this guest says reaches anyone.
bool is_heard(Guest& guest) {
  guest.forget();
  guest.send(Say{"hello"});
  return !guest.heard<Chat>().empty();
}

}  // namespace

TEST_CASE("a mute outlasts the connection, by its id or by its address") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  const auto id = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"t"});
  Guest& troll = server.greet({.players = {"T"}, .id = id}, "troll");
  ana.send(Mute{1});
  GENERATE(false, true) ? troll.send(Bye{}) : ana.send(Kick{1});

  CHECK(!is_heard(server.greet({}, "troll")));
  CHECK(!is_heard(server.greet({.id = "new"}, "troll")));
  CHECK(is_heard(server.greet({.id = "t"}, "elsewhere")) == !id);
  Guest& back = server.greet({.players = {"T"}, .id = id}, "troll");
  CHECK(ana.seat(1).muted);
  back.send(Sit{"a rude word"});
  CHECK(ana.seat(2).name == "Player 3");

  ana.send(Mute{1, false});
  CHECK(is_heard(back));
  back.send(Bye{});
  CHECK(is_heard(server.greet({.id = id}, "troll")));
}

TEST_CASE("behind a shared address, a mute and a ban spare the others") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.greet({.players = {"Bo"}, .id = "b"}, "router");
  const Guest& screen = server.greet({.id = "s"}, "router");
  server.greet({.players = {"T"}, .id = "t"}, "router");
  ana.send(Mute{2});
  ana.send(Kick{2, true});

  CHECK(is_heard(bo));
  CHECK(!screen.closed());
  CHECK(is_heard(server.greet({.players = {"Cy"}, .id = "c"}, "router")));
  CHECK(server.greet({.id = "t"}, "router").take_errors() == "kicked!");
  CHECK(server.greet({.id = "t"}, "elsewhere").take_errors() == "kicked!");
  CHECK(server.greet({}, "router").take_errors() == "kicked!");
}

TEST_CASE("one who comes back under new ids is not their own neighbour") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  server.greet({.players = {"T"}, .id = "1"}, "troll");
  server.greet({.players = {"U"}, .id = "2"}, "troll");
  ana.send(Kick{1, true});
  REQUIRE(server.greet({.players = {"V"}, .id = "3"}, "troll").welcome().seats == Seats{1});
  ana.send(Kick{2, true});
  CHECK(server.greet({.id = "4"}, "troll").take_errors() == "kicked!");
}

TEST_CASE("after a ban, the address's other connections get no seat") {
  PretendServer server{{.admin_password = "master"}};
  Guest& ana = server.greet({.players = {"Ana"}, .admin = "master"}, "here");
  server.greet({.players = {"T"}}, "here");
  Guest& lurker = server.greet({}, "here");
  Guest& player = server.greet({.players = {"Bo"}}, "here");
  ana.send(Start{});
  ana.send(Kick{1, true});
  CHECK(lurker.take_errors() == "kicked!");
  player.send(Sit{});
  CHECK(player.take_errors() == "not_allowed");
  CHECK(!ana.closed());

  player.break_off();
  CHECK(server.greet({.resume = player.welcome().resume}, "here").welcome().seats == Seats{2});
  CHECK(server.greet({.admin = "master"}, "here").is_host());
}

TEST_CASE("leaving the results is no way round a ban") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& troll = server.greet({.players = {"T"}}, "troll");
  ana.send(Start{});
  ana.send(End{});
  troll.send(Bye{});
  ana.send(Kick{1, true});
  CHECK(server.greet({.players = {"T"}}, "troll").take_errors() == "kicked!");
}

TEST_CASE("the host is told of spectators, and can mute, kick and ban each") {
  PretendServer server;
  Guest& ana = server.greet({.players = {"Ana"}, .features = {Feature::spectators}});
  Guest& first = server.greet({}, "first");
  Guest& second = server.join({});
  CHECK(is_heard(second));
  CHECK(ana.heard<Chat>().back().spectator == 2);
  ana.send(Mute{.person = 2});
  CHECK(ana.heard<Spectators>().back().spectators == std::vector<Spectator>{{1, false}, {2, true}});
  CHECK(is_heard(first));
  CHECK(!is_heard(second));
  CHECK(first.heard<Spectators>().empty());

  const bool ban = GENERATE(false, true);
  ana.send(Kick{.ban = ban, .person = 1});
  CHECK(first.take_errors() == "kicked!");
  CHECK(ana.heard<Spectators>().back().spectators == std::vector<Spectator>{{2, true}});
  ana.send(Kick{.person = 1});
  CHECK(ana.take_errors() == "not_allowed");
  CHECK(server.greet({}, "first").closed() == ban);
}

TEST_CASE("the host hands the role on, and has it again when the other goes") {
  PretendServer server{{.admin_password = "master"}};
  Guest& ana = server.greet({.players = {"Ana"}, .admin = "master"});
  Guest& bo = server.join({"Bo"});
  ana.send(SetHost{1});
  CHECK(!ana.is_host());
  CHECK(bo.is_host());
  CHECK(ana.view().host == 1);
  GENERATE(false, true) ? bo.send(Bye{}) : ana.send(SetHost{0});
  CHECK(ana.is_host());
}

TEST_CASE("the host switches host-only in the lobby") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(SetHostOnly{true});
  CHECK(bo.view().host_only);
  CHECK(bo.seat(1).pauses_left == 0);
  bo.send(Start{});
  CHECK(bo.take_errors() == "not_allowed");
  ana.send(SetHostOnly{false});
  bo.send(Start{});
  CHECK(bo.view().phase == Phase::playing);
  ana.send(SetHostOnly{true});
  CHECK(ana.take_errors() == "not_allowed");
}

}  // namespace interlace::test
