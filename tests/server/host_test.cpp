#include "server/hub/owner_connection.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("the host is the seated connection that has been there longest") {
  PretendServer server;
  Guest& watcher = server.join({});
  CHECK(!watcher.view().host);
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  CHECK(ana.is_host());
  CHECK(watcher.view().host == 0);

  SECTION("and resuming does not win it back") {
    ana.send(Start{});
    ana.break_off();
    CHECK(bo.is_host());
    const Guest& back = server.resume(ana);
    CHECK(back.types() == Strings{"welcome", "snapshot"});
    CHECK(back.view().host == 1);
  }
  SECTION("and a spectator who sits down goes to the back") {
    watcher.send(Sit{"Cy"});
    ana.send(Bye{});
    CHECK(bo.is_host());
    CHECK(!watcher.is_host());
  }
  SECTION("and standing up gives it away") {
    ana.send(Stand{0});
    CHECK(!ana.is_host());
    CHECK(bo.is_host());
  }
}

TEST_CASE("with an admin password the host is the latest who gave it") {
  PretendServer server{{.admin_password = "master"}};
  Guest& ana = server.join({"Ana"});
  CHECK(!ana.is_host());
  CHECK(!ana.view().host);
  const Guest& first = server.greet({.players = {"Bo", "Cy"}, .admin = "master"});
  CHECK(first.is_host());
  CHECK(ana.view().host == 1);

  Guest& second = server.greet({.admin = "master"});
  CHECK(second.is_host());
  CHECK(!first.is_host());
  CHECK(!ana.view().host);
  second.send(Start{});
  CHECK(ana.view().phase == Phase::playing);
  second.break_off();
  CHECK(first.is_host());
}

TEST_CASE("the window that embeds the server is its only host, and has no limits") {
  PretendServer server{{.password = "secret", .embedded = true, .bots = 1}};
  std::vector<ServerMessage> heard;
  OwnerConnection owner{[&](ServerMessage message) { heard.push_back(std::move(message)); }};
  const ConnectionId id = server.hub().connect_owner(owner, server.now());
  const auto send = [&](const ClientMessage& message) {
    server.hub().with_room(server.now(), [&](Room& room) { room.receive(id, message); });
  };
  send(Hello{.players = {"Ana"}});
  REQUIRE(heard.size() == 3);
  CHECK(std::get<Welcome>(heard[0]).seats == Seats{0});
  CHECK(std::get<State>(heard[1]).view->seats.at(1).bot);
  CHECK(std::get<Role>(heard[2]).host);
  CHECK(!server.greet({.players = {"Bo"}, .password = "secret"}).is_host());

  heard.clear();
  for (std::int64_t i = 0; i < 100; ++i) send(Ping{i});
  server.pass(1min);
  CHECK(heard.size() == 100);
  send(Kick{0});
  CHECK(std::get<Error>(heard.back()).reason == "kick_self");
  send(Mute{0});
  CHECK(std::get<Error>(heard.back()).reason == "runs_server");
}

TEST_CASE("who may do what") {
  const bool host_only = GENERATE(false, true);
  PretendServer server{{.host_only = host_only}};
  server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  Guest& watcher = server.join({});
  for (const ClientMessage& request :
       std::vector<ClientMessage>{Configure{}, Kick{0}, Mute{0}, AddBot{}, Play{0}, Ready{0}, Stand{0},
                                  Rename{0}, End{}, SetHost{1}, SetHostOnly{}}) {
    CAPTURE(request.index());
    bo.send(request);
    CHECK(bo.take_errors() == "not_allowed");
  }
  for (const ClientMessage& request : std::vector<ClientMessage>{Reset{}, Pause{}, Start{}}) {
    watcher.send(request);
    CHECK(watcher.take_errors() == "not_allowed");
    CHECK(server.view().phase == Phase::lobby);
    bo.send(request);
    CHECK(bo.take_errors() == (host_only ? "not_allowed" : ""));
  }
  CHECK(server.view().phase == (host_only ? Phase::lobby : Phase::playing));
}

TEST_CASE("configure applies the preset and then the settings, all or nothing") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.forget();
  ana.say(R"({"type":"configure","rules":{"width":12,"preset":"original"}})");
  ana.say(R"({"type":"configure","rules":{"max_lifts":2}})");
  Rules wanted = rules_of(Preset::original);
  wanted.width = 12;
  wanted.max_lifts = 2;
  CHECK(bo.types() == Strings{"snapshot", "snapshot"});
  CHECK(bo.view().rules == wanted);
  CHECK(bo.view().board == Board{12, 30});

  for (const auto& [rules, name] : {std::pair{R"({"width":null,"height":9})", "height"},
                                    {R"({"preset":"versus","gravity":3})", "gravity"},
                                    {R"({"preset":"easy"})", "preset"}}) {
    ana.say(std::string{R"({"type":"configure","rules":)"} + rules + "}");
    CHECK(ana.heard<Error>().at(0).message.find(name) != std::string::npos);
    CHECK(ana.take_errors() == "bad_rules");
  }
  ana.send(Start{});
  ana.say(R"({"type":"configure","rules":{"height":20}})");
  CHECK(ana.take_errors() == "not_allowed");
  CHECK(bo.view().rules == wanted);
}

TEST_CASE("kick removes every seat of a person, present or away, and voids the token") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& troll = server.greet({.players = {"T", "U"}}, "troll");
  ana.send(Start{});
  const bool away = GENERATE(false, true);
  const bool ban = GENERATE(false, true);
  if (away) troll.break_off();
  ana.send(Kick{2, ban});
  CHECK(troll.take_errors() == (away ? "" : "kicked!"));
  CHECK(troll.closed());
  CHECK(ana.view().seats.size() == 1);
  CHECK(server.resume(troll).take_errors() == "bad_resume!");
  server.pass(2s);
  CHECK(server.greet({}, "troll").take_errors() == (ban ? "kicked!" : ""));
}

TEST_CASE("the host adds and removes bots") {
  PretendServer server{{.max_players = 2}};
  Guest& ana = server.join({"Ana"});
  ana.send(AddBot{});
  CHECK(ana.seat(1).bot);
  CHECK(ana.seat(1).strength == Strength::normal);
  ana.send(AddBot{});
  ana.send(Mute{1});
  ana.send(Play{1});
  CHECK(ana.take_errors() == "not_allowed not_allowed not_allowed");
  ana.send(Kick{1});
  CHECK(ana.view().seats.size() == 1);
  ana.send(Kick{1});
  CHECK(ana.take_errors() == "not_allowed");
}

TEST_CASE("chat goes to everyone as plain text") {
  PretendServer server;
  Guest& ana = server.join({"Ana", "Bo"});
  Guest& watcher = server.join({});
  const Guest& stranger = server.connect();
  ana.send(Say{"hi\n\x1b[2J"});
  watcher.send(Say{std::string(200, 'x')});
  const std::vector<Chat> said{{"Ana", "hi[2J", 0},
                               {"Spectator", std::string(200, 'x'), std::nullopt, watcher.person()}};
  CHECK(ana.heard<Chat>() == said);
  CHECK(watcher.heard<Chat>() == said);
  CHECK(watcher.lines().at(2).find("\\n") == std::string::npos);
  CHECK(stranger.lines().empty());
  for (const std::string& text : {std::string{}, std::string(201, 'x'), std::string{"\n"}}) {
    ana.send(Say{text});
    CHECK(ana.take_errors() == "bad_message");
  }
}

TEST_CASE("mute silences a person, through a resume too, or all the spectators") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  const Guest& troll = server.join({"T", "U"});
  Guest& watcher = server.join({});
  ana.send(Mute{2});
  ana.send(Mute{});
  CHECK(watcher.seat(1).muted);
  Guest& again = server.resume(troll);
  again.send(Say{"boo"});
  again.send(Rename{1, "boo"});
  watcher.send(Say{"boo"});
  CHECK(again.take_errors() == "not_allowed not_allowed");
  CHECK(watcher.take_errors() == "not_allowed");
  CHECK(ana.heard<Chat>().empty());

  ana.send(Mute{1, false});
  ana.send(Mute{std::nullopt, false});
  again.send(Say{"sorry"});
  watcher.send(Say{"sorry"});
  CHECK(ana.heard<Chat>().size() == 2);
}

TEST_CASE("a connection sits, stands, renames and gets ready") {
  PretendServer server;
  const Guest& ana = server.join({"Ana"});
  Guest& guest = server.join({});
  guest.send(Sit{"Ana"});
  guest.send(Sit{"Cy"});
  CHECK(ana.seat(1).name == "Ana 2");
  guest.send(Stand{1});
  CHECK(guest.heard<Seated>() == std::vector<Seated>{{{1}}, {{1, 2}}, {{2}}});
  guest.send(Rename{2, " Di\n"});
  guest.send(Ready{2});
  CHECK(ana.seat(2).name == "Di");
  CHECK(ana.seat(2).ready);

  guest.send(Start{});
  CHECK(!ana.seat(2).ready);
  guest.send(Rename{2, "Ed"});
  CHECK(guest.take_errors() == "not_allowed");
  for (int i = 0; i < 8; ++i) guest.send(Sit{});
  CHECK(guest.heard<Seated>().back().seats.size() == 8);
  CHECK(guest.take_errors() == "not_allowed");
}

TEST_CASE("the window that runs the server hears of a stranger, and alone can let strangers in") {
  PretendServer server{
      {.embedded = true, .is_local = [](const std::string& address) { return address != "far"; }}};
  std::vector<Error> errors;
  OwnerConnection owner{[&](const ServerMessage& message) {
    if (const auto* error = std::get_if<Error>(&message)) errors.push_back(*error);
  }};
  const ConnectionId id = server.hub().connect_owner(owner, server.now());
  server.hub().with_room(server.now(), [&](Room& room) { room.receive(id, Hello{}); });
  server.join({"Bo"}).send(SetOpen{});
  for (int i = 0; i < 3; ++i) CHECK(server.visit("Cy", "far").take_reason() == "stranger");
  REQUIRE(errors.size() == 1);
  CHECK(errors[0].arguments == Strings{"far"});
  server.hub().with_room(server.now(), [&](Room& room) { room.receive(id, SetOpen{}); });
  CHECK(server.visit("Cy", "far").take_errors().empty());
}

}  // namespace interlace::test
