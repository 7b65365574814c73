#include <set>

#include "proto/json/json_parse.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("hello is answered by welcome, a snapshot and the host's role") {
  PretendServer server{{.name = "Club"}};
  Guest& ana = server.connect();
  ana.say(R"({"type":"hello","protocol":1,"players":["Ana","Bo"],"unknown":[1]})");
  REQUIRE(ana.types() == Strings{"welcome", "snapshot", "role"});
  CHECK(ana.welcome().server == "Club");
  CHECK(ana.welcome().seats == Seats{0, 1});
  CHECK(ana.welcome().resume.size() == 32);
  CHECK(ana.view().phase == Phase::lobby);
  CHECK(ana.view().board == Board{20, 30});
  CHECK(ana.seat(1).state == SeatState::waiting);

  const Guest& watcher = server.join({});
  CHECK(watcher.types() == Strings{"welcome", "snapshot"});
  CHECK(watcher.welcome().seats.empty());
  CHECK(watcher.welcome().resume != ana.welcome().resume);
}

TEST_CASE("a snapshot has every documented key, and never the seed") {
  PretendServer server{{.seed = 987654321}};
  Guest& ana = server.join({"Ana"});
  ana.forget();
  ana.send(Start{});
  const std::string line = ana.lines().at(0);
  const JsonValue snapshot = parse_line(line);
  for (const char* key : {"phase", "paused", "countdown", "host", "rules", "shapes", "tick", "score", "lines",
                          "level", "rows", "seats", "events"}) {
    CHECK_NOTHROW(snapshot.at(key));
  }
  for (const char* key : {"seat", "name", "state", "away", "score", "piece", "next", "held", "ack", "serial",
                          "lifts", "can_hold", "bot"}) {
    CHECK_NOTHROW(snapshot.at("seats").items().at(0).at(key));
  }
  CHECK(snapshot.at("rules").at("preset").text() == "standard");
  CHECK(snapshot.at("rules").at("width").is_null());
  CHECK(ana.seat(0).next.size() == 3);
  CHECK(line.find("987654321") == std::string::npos);
}

TEST_CASE("names are cleaned, cut and made to differ") {
  PretendServer server;
  const Guest& guest = server.join({" Ana\n", "Ana", "Ana", "\x1b\t ", "波波波波波波波波波波波波波波波波波",
                                    "\x1b[2Jx", "0123456789abcdef", "0123456789abcdefg"});
  Strings names;
  for (const SeatView& seat : guest.view().seats) names.push_back(seat.name);
  CHECK(names == Strings{"Ana", "Ana 2", "Ana 3", "Player 4", "波波波波波波波波波波波波波波波波", "[2Jx",
                         "0123456789abcdef", "0123456789abcd 2"});
}

TEST_CASE("a party gets all its seats or none, and the lowest that are free") {
  PretendServer server{{.bots = 1, .max_players = 4}};
  Guest& ana = server.join({"Ana"});
  const Guest& bo = server.join({"Bo"});
  CHECK(server.join({"Cy", "Di"}).take_errors() == "full!");
  CHECK(bo.view().seats.size() == 3);
  CHECK(bo.seat(0).bot);
  ana.send(Bye{});
  CHECK(ana.closed());
  CHECK(server.join({"Cy", "Di"}).welcome().seats == Seats{1, 3});
  CHECK(server.join({}).take_errors().empty());
}

TEST_CASE("anything but a good hello ends a new connection") {
  PretendServer server;
  for (const char* line :
       {"hello", R"({"type":"start"})", R"({"type":"ping","id":1})", R"({"type":"hello","players":[]})",
        R"({"type":"hello","protocol":1})", R"({"type":"hello","protocol":"1","players":[]})",
        R"({"type":"hello","protocol":1,"players":[1]})",
        R"({"type":"hello","protocol":1,"players":["","","","","","","","",""]})"}) {
    CAPTURE(line);
    Guest& guest = server.connect();
    guest.say(line);
    CHECK(guest.take_errors() == "bad_message!");
    CHECK(guest.closed());
  }
  CHECK(server.view().seats.empty());
}

TEST_CASE("another protocol is told which side to upgrade") {
  PretendServer server;
  Guest& newer = server.greet({.protocol = 2});
  CHECK(newer.heard<Error>().at(0).message ==
        "This server speaks protocol 1 and the client protocol 2. Upgrade the server.");
  CHECK(newer.take_errors() == "bad_protocol!");
  CHECK(server.greet({.protocol = 0}).heard<Error>().at(0).message.ends_with("Upgrade the client."));
}

TEST_CASE("discover is answered whatever the password and the protocol") {
  PretendServer server{{.name = "Club", .password = "secret"}};
  server.greet({.players = {"Ana", "Bo"}, .password = "secret"}).send(Start{});
  Guest& asker = server.connect();
  asker.send(Discover{9});
  REQUIRE(asker.types() == Strings{"server"});
  const ServerInfo info = asker.heard<ServerInfo>().at(0);
  CHECK(info ==
        ServerInfo{.id = info.id, .name = "Club", .players = 2, .phase = Phase::playing, .password = true});
  CHECK(asker.closed());
}

TEST_CASE("passwords must match exactly, and are never logged") {
  PretendServer server{{.password = "secret", .admin_password = "master"}};
  CHECK(server.join({"Ana"}).take_errors() == "bad_password!");
  for (const char* guess : {"", "secre", "secrets", "secretsecret", "Secret", "master"}) {
    CHECK(server.greet({.password = guess}).take_errors() == "bad_password!");
  }
  CHECK(server.greet({.password = "secret", .admin = "secret"}).take_errors() == "bad_password!");
  CHECK(server.greet({.password = "secret", .admin = "master"}).is_host());
  REQUIRE(!server.log().empty());
  for (const std::string& line : server.log()) {
    CHECK(line.find("secre") == std::string::npos);
    CHECK(line.find("master") == std::string::npos);
  }
}

TEST_CASE("an open server ignores a password, but refuses a claim to be its admin") {
  PretendServer server;
  CHECK(server.greet({.password = "any"}).take_errors().empty());
  CHECK(server.greet({.admin = "any"}).take_errors() == "bad_password!");
}

TEST_CASE("after five wrong passwords an address gets one check a second") {
  PretendServer server{{.password = "secret"}};
  for (int i = 0; i < 5; ++i)
    CHECK(server.greet({.password = "no"}, "troll").take_errors() == "bad_password!");
  Guest& wrong = server.greet({.password = "no"}, "troll");
  Guest& right = server.greet({.players = {"Ana"}, .password = "secret"}, "troll");
  right.send(Ping{"after"});
  CHECK(server.greet({.password = "secret"}).types() == Strings{"welcome", "snapshot"});
  server.pass(900ms);
  CHECK(wrong.lines().empty());
  server.pass(400ms);
  CHECK(wrong.take_errors() == "bad_password!");
  CHECK(right.lines().empty());
  server.pass(1100ms);
  CHECK(right.types() == Strings{"welcome", "snapshot", "role", "pong"});

  server.pass(1min);
  for (int i = 0; i < 5; ++i)
    CHECK(server.greet({.password = "no"}, "troll").take_errors() == "bad_password!");
}

TEST_CASE("an address has a limit of connections, unless that is 0") {
  PretendServer server{{.max_per_address = 2}};
  Guest& first = server.greet({}, "here");
  server.connect("here");
  CHECK(server.connect("here").take_errors() == "full!");
  CHECK(!server.connect("there").closed());
  first.send(Bye{});
  CHECK(!server.connect("here").closed());

  PretendServer open{{.max_per_address = 0}};
  for (int i = 0; i < 20; ++i) CHECK(!open.connect("here").closed());
}

TEST_CASE("at 256 connections the silent give way, and then newcomers") {
  PretendServer server;
  const Guest& ana = server.join({"Ana"});
  Guest& silent = server.connect();
  std::vector<Guest*> crowd(254);
  for (Guest*& guest : crowd) guest = &server.connect();
  CHECK(!silent.closed());
  CHECK(server.join({"Bo"}).welcome().seats == Seats{1});
  CHECK(silent.take_errors() == "full!");

  std::set<std::string> tokens;
  for (Guest* guest : crowd) {
    guest->send(Hello{});
    tokens.insert(guest->welcome().resume);
  }
  CHECK(tokens.size() == crowd.size());
  CHECK(server.connect().take_errors() == "full!");
  CHECK(!ana.closed());
}

TEST_CASE("any client plays any game, whatever features it lists") {
  PretendServer server{{.rules = rules_of(GENERATE(Preset::cargo, Preset::tug))}};
  Guest& ana = server.connect();
  ana.say(R"({"type":"hello","protocol":1,"players":["Ana"],"features":["holograms"]})");
  CHECK(ana.welcome().features == all_features());
  ana.send(Start{});
  CHECK(ana.seat(0).state == SeatState::falling);
  CHECK(ana.heard<Chat>().empty());
}

TEST_CASE("a stranger gets in only with a password, or where the room is open") {
  RoomConfig config{.is_local = [](const std::string& address) { return address == "near"; }};
  const Hello hello{.players = {"Ana"}, .password = "secret"};
  PretendServer usual{config};
  CHECK(usual.greet(hello, "near").take_errors().empty());
  Guest& stranger = usual.greet(hello, "far");
  const std::string message = stranger.heard<Error>().at(0).message;
  CHECK(message.find("--password") != std::string::npos);
  CHECK(message.find("--open") != std::string::npos);
  CHECK(stranger.take_errors() == "not_allowed!");

  if (GENERATE(false, true)) {
    config.open = true;
  } else {
    config.password = "secret";
  }
  CHECK(PretendServer{config}.greet(hello, "far").take_errors().empty());
}

TEST_CASE(
    "until a game is chosen, a host with a lobby to show finds the first stage, and a script the usual") {
  PretendServer server;
  Guest& phone = server.visit("Ana");
  const Guest& script = server.join({"Bo"});
  REQUIRE(phone.view().rules.stage);
  CHECK(phone.view().rules.stage->name == "first");
  phone.break_off();
  CHECK(script.view().rules.stage);
  server.visit("Ana").send(Bye{});
  CHECK(script.view().rules == Rules{});
  CHECK(PretendServer{{.rules_chosen = true}}.visit("Ana").view().rules == Rules{});
}

}  // namespace interlace::test
