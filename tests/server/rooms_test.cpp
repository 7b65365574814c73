#include <algorithm>
#include <cctype>

#include "proto/wire/room_code.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

Guest& enter(PretendServer& server, const std::string& name, const std::string& room,
             std::string address = {}) {
  return server.greet({.players = {name}, .features = all_features(), .id = name, .room = room},
                      std::move(address));
}

std::string code_of(const Guest& guest) {
  return guest.welcome().room.value();
}

}  // namespace

TEST_CASE("nothing said or done in one room reaches another") {
  PretendServer server{{.rules = slow_rules(), .max_rooms = 4}};
  Guest& main = server.visit("Cy");
  Guest& ana = enter(server, "Ana", "new");
  Guest& other = enter(server, "Di", "new");
  Guest& bo = enter(server, "Bo", code_of(ana));
  CHECK(!main.welcome().room);
  CHECK(code_of(ana) != code_of(other));
  CHECK(ana.is_host());
  CHECK(!bo.is_host());
  main.forget();
  other.forget();

  ana.send(Say{"hello"});
  ana.send(SetCup{3});
  ana.send(Start{});
  bo.play(Action::left);
  ana.send(Kick{.ban = true, .person = bo.person()});
  CHECK(bo.heard<Chat>().size() == 1);
  CHECK(main.lines().empty());
  CHECK(other.lines().empty());
  CHECK(enter(server, "Bo", code_of(ana)).take_reason() == "banned");
  CHECK(enter(server, "Bo", code_of(other)).view().seats.size() == 2);
}

TEST_CASE("a large room with a neighbour merges its news, and everyone gets all of it") {
  PretendServer server{{.rules = slow_rules(), .max_per_address = 0, .max_rooms = 1}};
  enter(server, "Di", "new");
  std::vector<Guest*> crowd;
  while (crowd.size() < 30) crowd.push_back(&server.join({""}));
  crowd[0]->send(Start{});
  server.pass(10ms);
  for (Guest* guest : crowd) guest->play(Action::down);
  server.pass(20ms);
  for (const Guest* guest : crowd) CHECK(guest->view().seats == crowd[0]->view().seats);
  CHECK(crowd[0]->view().seats.back().piece == server.view().seats.back().piece);
}

TEST_CASE("a code is six characters after the prefix, read in any case and with spaces, and is in the urls") {
  PretendServer server{{.max_rooms = 1, .room_prefix = "B"}};
  server.rooms().announce_at(1, {}, {"http://club.lan/"}, server.now());
  const Guest& ana = enter(server, "Ana", " New ");
  std::string code = code_of(ana);
  CHECK(code.size() == 7);
  CHECK(code.front() == 'B');
  CHECK(ana.welcome().urls == Strings{"http://club.lan/r/" + code + "/"});
  std::ranges::transform(code, code.begin(), [](char c) { return static_cast<char>(std::tolower(c)); });
  CHECK(code_of(enter(server, "Bo", code.insert(3, " ") + "\u00A0")) == code_of(ana));
}

TEST_CASE("wrong codes are refused kindly and rationed, but keep out nobody who comes back") {
  PretendServer server{{.max_rooms = 1}};
  const std::string code = code_of(enter(server, "Ana", "new", "school"));
  CHECK(enter(server, "Bo", "<none>", "school").take_errors() == "no_room!");
  for (int guess = 0; guess < 10; ++guess) enter(server, "Bo", "CCCCCC", "school");
  CHECK(enter(server, "Bo", code, "school").take_reason() == "too_many_codes");
  CHECK(enter(server, "Ana", code, "school").take_errors().empty());
  CHECK(enter(server, "Cy", code, "home").take_errors().empty());
  server.pass(1s);
  CHECK(enter(server, "Bo", code, "school").take_errors().empty());
}

TEST_CASE("the server's door covers all rooms, and whoever is refused leaves none open") {
  PretendServer server{{.password = "secret", .max_per_address = 2, .max_rooms = 1}};
  CHECK(enter(server, "Bo", "new").take_reason() == "no_password");
  const Guest& ana = server.greet({.players = {"Ana"}, .password = "secret", .room = "new"}, "home");
  CHECK(enter(server, "Bo", code_of(ana)).take_reason() == "no_password");
  server.greet({.password = "secret"}, "home");
  CHECK(server.connect("home").take_reason() == "address_full");

  PretendServer closed{{.is_local = [](const std::string& it) { return it == "home"; }, .max_rooms = 1}};
  CHECK(enter(closed, "Bo", "new").take_reason() == "stranger");
  CHECK(enter(closed, "Bo", code_of(enter(closed, "Ana", "new", "home"))).take_reason() == "stranger");
}

TEST_CASE("rooms are limited in all, and for each address unless connections are not") {
  const int per_address = GENERATE(16, 0);
  PretendServer server{{.max_per_address = per_address, .max_rooms = 5}};
  for (int room = 0; room < 4; ++room) enter(server, "Ana", "new", "home");
  CHECK(enter(server, "Ana", "new", "home").take_reason() == (per_address > 0 ? "own_rooms_full" : ""));
  if (per_address > 0) enter(server, "Bo", "new");
  CHECK(enter(server, "Cy", "new").take_reason() == "rooms_full");

  PretendServer window;
  CHECK(enter(window, "Ana", "new").take_reason() == "no_new_rooms");
}

TEST_CASE("an empty room sleeps, and closes after half an hour unless its cup is under way") {
  PretendServer server{{.rules = slow_rules(), .max_rooms = 1}};
  Guest& ana = enter(server, "Ana", "new");
  const bool has_cup = GENERATE(false, true);
  if (has_cup) {
    ana.send(SetCup{2});
    play_cup_round(ana);
  }
  ana.break_off();
  server.pass(1s);
  CHECK(server.rooms().hubs().back()->next_wake().value_or(Time::max()) > server.now() + 1h);
  server.pass(29min);
  CHECK(server.rooms().hubs().size() == 2);
  server.pass(2min);
  CHECK(enter(server, "Ana", code_of(ana)).take_reason() == (has_cup ? "" : "no_room"));
}

TEST_CASE("a room is listed only if its host says so, and an admin sees all") {
  PretendServer server{{.admin_password = "master", .max_rooms = 2}};
  Guest& ana = enter(server, "Ana", "new");
  enter(server, "Bo", "new");
  const auto ask = [&](std::optional<std::string> admin) -> Guest& {
    Guest& asker = server.connect();
    asker.send(Discover{.rooms = true, .admin = std::move(admin)});
    return asker;
  };
  CHECK(ask({}).heard<RoomList>().at(0).rooms.empty());
  ana.send(SetListed{});
  CHECK(ask({}).heard<RoomList>().at(0).rooms ==
        std::vector<RoomEntry>{{code_of(ana), "Ana", 1, Phase::lobby, true}});
  CHECK(ask("master").heard<RoomList>().at(0).rooms.size() == 2);
  CHECK(ask("guess").types() == Strings{"error"});

  CHECK(server.greet({.admin = "master", .room = code_of(ana)}).is_host());
  CHECK(!ana.is_host());
}

TEST_CASE("a room, its code, its host and its cup outlast a restart") {
  RoomConfig config = cup_of(0, 2);
  config.max_rooms = 1;
  PretendServer first{config};
  Guest& ana = enter(first, "Ana", "new");
  Guest& bo = enter(first, "Bo", code_of(ana));
  ana.send(SetCup{3});
  play_cup_round(ana, {&bo});

  PretendServer second{config};
  second.rooms().reopen(code_of(ana), first.evening(code_of(ana)), second.now());
  CHECK(standings_of(enter(second, "Bo", code_of(ana)).view()) == "Bo 3, Ana 1");
  CHECK(enter(second, "Ana", code_of(ana)).is_host());
}

}  // namespace interlace::test
