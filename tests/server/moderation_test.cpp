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

TEST_CASE("a mute follows the id and the device, or with neither the address, and silences names too") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  const auto key = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"t"});
  Guest& troll = server.greet({.players = {"T"}, .id = key, .device = key}, "troll");
  ana.send(Mute{1});
  GENERATE(false, true) ? troll.send(Bye{}) : ana.send(Kick{1});

  Guest& tab = server.greet({.players = {"a rude word"}, .device = key}, "troll");
  CHECK(!is_heard(tab));
  CHECK(ana.seat(1).name == "Player 2");
  tab.send(Bye{});
  Guest& back = server.greet({.players = {"a rude word"}, .id = key}, "troll");
  CHECK(ana.seat(1).muted);
  CHECK(ana.seat(1).name == (key ? "T" : "Player 2"));
  back.send(Sit{"a rude word"});
  CHECK(ana.seat(2).name == "Player 3");

  ana.send(Mute{1, false});
  CHECK(is_heard(back));
  back.send(Bye{});
  CHECK(is_heard(server.greet({.device = key}, "troll")));
}

TEST_CASE("behind one address, a ban shuts out nobody but its target, until it is lifted") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  const auto from_browser = [&](const std::string& tab) -> Guest& {
    return server.greet({.players = {"T"}, .id = tab, .device = "browser"}, "proxy");
  };
  from_browser("1");
  Guest& second_tab = from_browser("2");
  ana.send(Mute{1});
  ana.send(Kick{1, true});
  CHECK(second_tab.take_reason() == "banned");
  CHECK(from_browser("3").take_errors() == "kicked!");
  CHECK(server.greet({.id = "1"}, "elsewhere").take_errors() == "kicked!");
  CHECK(is_heard(server.visit("Cy", "proxy")));
  CHECK(is_heard(server.greet({}, "proxy")));
}

TEST_CASE("the host sees the bans, and lifts one") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  const PersonNumber troll = server.visit("Troll").person();
  ana.send(Kick{.ban = true, .person = troll});
  CHECK(ana.heard<Bans>().back().bans == std::vector<Ban>{{troll, "Troll"}});
  ana.break_off();
  Guest& back = server.visit("Ana");
  CHECK(back.heard<Bans>().size() == 1);
  back.send(Unban{troll});
  CHECK(back.heard<Bans>().back().bans.empty());
  CHECK(server.visit("Troll").take_errors().empty());
}

TEST_CASE("a command that names a person never hits the seat's next holder") {
  PretendServer server{{.rules = rules_of(Preset::tug)}};
  Guest& ana = server.visit("Ana");
  Guest& troll = server.visit("Troll");
  const PersonNumber meant = ana.seat(1).person;
  troll.send(Bye{});
  const Guest& bo = server.visit("Bo");
  const SeatView before = ana.seat(1);
  for (const ClientMessage& request : std::vector<ClientMessage>{
           SetTeam{1, 0, meant}, SetHandicap{1, 2, meant}, SetHost{1, meant}, Mute{1, true, meant},
           Kick{1, false, meant}, Kick{1, true, meant}, Kick{1, true, meant}}) {
    ana.send(request);
  }
  CHECK(!bo.closed());
  CHECK(ana.is_host());
  CHECK(ana.seat(1) == before);
  CHECK(server.visit("Troll").take_reason() == "banned");
}

TEST_CASE("a locked room lets in only those whom it knows and has not put out, and admins") {
  PretendServer server{{.admin_password = "master"}};
  Guest& admin = server.greet({.admin = "master"});
  server.visit("Bo").break_off();
  server.visit("Troll");
  admin.send(Kick{1});
  admin.send(SetLocked{});
  CHECK(admin.view().locked);
  CHECK(server.visit("Troll").take_reason() == "room_locked");
  CHECK(server.join({}).take_errors() == "not_allowed!");
  CHECK(server.visit("Bo").take_errors().empty());
  server.greet({.admin = "master"}).send(SetLocked{false});
  CHECK(server.visit("Cy").take_errors().empty());
}

TEST_CASE("the host turns the chat off for all") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  bo.send(SetChat{false});
  CHECK(is_heard(bo));
  ana.send(SetChat{false});
  CHECK(!bo.view().chat);
  CHECK(!is_heard(bo));
  CHECK(!is_heard(server.join({})));
  ana.send(SetChat{true});
  CHECK(is_heard(bo));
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
  using List = std::vector<Spectator>;
  PretendServer server;
  Guest& ana = server.greet({.players = {"Ana"}, .features = {Feature::spectators}});
  Guest& first = server.greet({}, "first");
  Guest& second = server.join({});
  CHECK(is_heard(second));
  CHECK(ana.heard<Chat>().back().spectator == second.person());
  ana.say(R"({"type":"mute","muted":true,"spectator":)" + std::to_string(second.person()) + "}");
  CHECK(ana.heard<Spectators>().back().spectators == List{{first.person(), false}, {second.person(), true}});
  CHECK(is_heard(first));
  CHECK(!is_heard(second));
  CHECK(first.heard<Spectators>().empty());

  const bool ban = GENERATE(false, true);
  ana.say(R"({"type":"kick","spectator":)" + std::to_string(first.person()) +
          (ban ? R"(,"ban":true})" : "}"));
  CHECK(first.take_errors() == "kicked!");
  CHECK(ana.heard<Spectators>().back().spectators == List{{second.person(), true}});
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
