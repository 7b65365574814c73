#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("an id brings back the seats that are kept for it, and is one person") {
  PretendServer server{{.password = "secret", .rules = slow_rules(), .max_players = 3}};
  const Hello as_ana{.players = {"Ana"}, .password = "secret", .id = "a"};
  Guest& ana = server.greet(as_ana);
  Guest& bo = server.greet({.players = {"Bo"}, .password = "secret"});
  if (GENERATE(false, true)) ana.send(Start{});
  ana.break_off();
  CHECK(bo.seat(0).away);
  CHECK(server.greet({.players = {"Ana"}, .id = "a"}).take_errors() == "bad_password!");

  const Guest& back = server.greet(as_ana);
  CHECK(back.welcome() == ana.welcome());
  CHECK(!bo.seat(0).away);
  CHECK(back.is_host());
  CHECK(server.greet({.password = "secret", .id = "a"}).welcome().seats.empty());
  CHECK(!back.closed());
  CHECK(server.greet(as_ana).welcome().seats == Seats{0});
  CHECK(back.closed());
}

TEST_CASE("one who is away when a round starts joins it on coming back") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& phone = server.greet({.players = {"Bo"}, .id = "b"});
  phone.break_off();
  ana.send(Start{});
  CHECK(ana.seat(1).state == SeatState::benched);
  CHECK(server.resume(phone).seat(1).state == SeatState::falling);
}

TEST_CASE("seats kept in the lobby leave after the grace period") {
  PretendServer server{{.grace = 5s}};
  const Guest& watcher = server.join({});
  server.greet({.players = {"Bo"}, .id = "b"}).break_off();
  CHECK(watcher.seat(0).away);
  server.pass(5300ms);
  CHECK(watcher.view().seats.empty());
}

TEST_CASE("one address cannot hold the seats by joining and dropping") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana"});
  Guest& neighbour = server.greet({.players = {"Bo"}}, "troll");
  ana.send(Start{});
  neighbour.break_off();
  const Strings names(GENERATE(1, 8), "T");
  for (int i = 0; i < 70; ++i) server.greet({.players = names}, "troll").break_off();
  CHECK(ana.view().seats.size() <= 1 + 16);
  CHECK(server.resume(neighbour).welcome().seats == Seats{1});
}

TEST_CASE("those who have left the results hold no seat") {
  const int seats = GENERATE(2, 64);
  PretendServer server{{.bots = seats - 2, .max_players = seats}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.greet({.players = {"Bo"}}, "bo");
  const Seat number = bo.welcome().seats.at(0);
  ana.send(Start{});
  ana.send(End{});
  bo.send(Bye{});
  CHECK(ana.seat(number).away);

  SECTION("so another can come") {
    const Guest& cy = server.join({"Cy"});
    const SeatView seat = ana.seat(cy.welcome().seats.at(0));
    CHECK(seat.name == "Cy");
    CHECK(seat.state == SeatState::benched);
  }
  SECTION("but may come back to their result") {
    CHECK(server.greet({.players = {"Bo"}}, "bo").welcome().seats == Seats{number});
    CHECK(ana.seat(number).tally);
    CHECK(!ana.seat(number).away);
  }
  CHECK(server.join({"Di"}).take_errors() == "full!");
  ana.send(Reset{});
  ana.send(Start{});
  CHECK(ana.view().in_round().size() == seats);
}

TEST_CASE("in a round with a winner, whoever has or had a seat gets no other") {
  PretendServer server{
      {.rules = {.mode = Mode::versus, .width = 40, .gravity_ticks = 3600, .revive = false}}};
  Guest& ana = server.join({"Ana"});
  const auto id = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"b"});
  Guest& bo = server.greet({.players = {"Bo"}, .id = id}, "bo");
  Guest& accomplice = server.greet({.device = id}, "bo");
  ana.send(Start{});
  bo.send(Sit{});
  CHECK(bo.take_errors() == "not_allowed");

  SECTION("after topping out") {
    while (bo.seat(1).state != SeatState::out) bo.play(Action::drop);
  }
  SECTION("after standing up") {
    bo.send(Stand{1});
  }
  SECTION("after leaving") {
    bo.send(Bye{});
  }
  accomplice.send(Sit{});
  CHECK(accomplice.take_errors() == "not_allowed");
  const Guest& again = server.greet({.players = {"Other"}, .device = id}, "bo");
  const Seat seat = again.welcome().seats.at(0);
  CHECK(ana.seat(seat).state == SeatState::benched);
  CHECK(again.heard<Chat>().at(0).reason == "sit_out");
  const Guest& newcomer = server.join({"Cy"});
  CHECK(ana.view().in_round().contains(newcomer.welcome().seats.at(0)));

  ana.send(Reset{});
  ana.send(Start{});
  CHECK(ana.seat(seat).state == SeatState::falling);
}

TEST_CASE("names that look alike are made to differ") {
  PretendServer server;
  const Guest& guest = server.join({"X", "X\u200B", "\uFF38", "\u3164", "X               y"});
  Strings names;
  for (const SeatView& seat : guest.view().seats) names.push_back(seat.name);
  CHECK(names == Strings{"X", "X 2", "\uFF38 3", "Player 4", "X y"});
}

TEST_CASE("a password counts as it was meant, however it was typed or pasted") {
  PretendServer server{{.password = "open sesame "}};
  for (const char* typed : {"open sesame", "open sesame ", " open sesame\u3000", "\u201Copen sesame\u201D",
                            "\uFF4Fpen\u200B sesame"})
    CHECK(server.greet({.password = typed}).take_errors().empty());
  CHECK(server.greet({.password = "opensesame"}).take_errors() == "bad_password!");
}

TEST_CASE("a locked phone costs its falling piece and nothing else") {
  PretendServer server{cup_of(3, 2)};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  ana.send(SetHandicap{0, 1});
  play_cup_round(ana, {&ana});
  ana.send(Reset{});
  ana.send(Start{});
  ana.play(Action::drop);
  const SeatView before = bo.seat(0);
  ana.break_off();
  CHECK(bo.is_host());
  CHECK(!bo.seat(0).piece);
  bo.send(Pause{});
  server.pass(2h);

  const Guest& back = server.visit("Ana");
  CHECK(back.welcome() == ana.welcome());
  CHECK(back.is_host());
  CHECK(!bo.is_host());
  CHECK(back.seat(0).score == before.score);
  CHECK(back.seat(0).handicap == 1);
  CHECK(standings_of(back.view()) == "Ana 3, Bo 1");
}

TEST_CASE("a stand-in can neither keep the host's role nor be rid of the host") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  const Guest& cy = server.visit("Cy");
  ana.break_off();
  for (const ClientMessage& request : std::vector<ClientMessage>{Kick{0, true}, Kick{0}, Mute{0}}) {
    bo.send(request);
    CHECK(bo.take_reason() == "host_away");
  }
  bo.send(SetHost{.person = cy.person()});
  CHECK(cy.is_host());
  CHECK(server.visit("Ana").is_host());
  CHECK(!cy.is_host());
}

TEST_CASE("a role that was handed on outlasts its new holder's reload") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  ana.send(SetHost{.person = bo.person()});
  bo.break_off();
  CHECK(ana.is_host());
  CHECK(server.visit("Bo").is_host());
}

TEST_CASE("a kept seat gives way when the board is full, the host's last, and the points stay") {
  RoomConfig config = cup_of(3, 3);
  config.max_players = 3;
  PretendServer server{config};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  Guest& cy = server.visit("Cy");
  play_cup_round(ana, {&bo});
  ana.send(Reset{});
  ana.break_off();
  bo.break_off();
  Guest& di = server.visit("Di");
  CHECK(di.welcome().seats == Seats{1});
  CHECK(cy.seat(0).name == "Ana");
  CHECK(server.visit("Ana").is_host());
  CHECK(server.visit("Bo").take_reason() == "too_few_seats");
  di.send(Bye{});
  CHECK(standings_of(server.visit("Bo").view()) == "Bo 4, Ana 1, Cy 1");
}

TEST_CASE("results and the podium outlast everyone's reloading, but not a long desertion") {
  PretendServer server{cup_of(1, 2)};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  play_cup_round(ana);
  const View before = ana.view();
  ana.break_off();
  bo.break_off();
  server.pass(20min);
  SECTION("they come back") {
    server.visit("Bo");
    CHECK(server.visit("Ana").view() == before);
  }
  SECTION("someone new comes") {
    CHECK(server.visit("Cy").view().phase == Phase::lobby);
  }
}

TEST_CASE("a seat that is kept does not keep a round going that nobody can play") {
  PretendServer server{{.rules = {.gravity_ticks = 3600, .revive = false}}};
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");
  ana.send(Start{});
  bo.break_off();
  while (ana.seat(0).state != SeatState::out) ana.play(Action::drop);
  server.pass(59s);
  CHECK(ana.view().phase == Phase::playing);
  server.pass(2s);
  CHECK(ana.view().phase == Phase::over);
}

TEST_CASE("the next evening has a host of its own") {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  ana.send(SetLocked{});
  ana.break_off();
  server.pass(13h);
  const Guest& bo = server.visit("Bo");
  CHECK(bo.welcome().seats == Seats{0});
  server.visit("Ana");
  CHECK(bo.is_host());
}

TEST_CASE("ever new ids fill no memory, and push out nobody's points") {
  RoomConfig config = cup_of(3, 2);
  config.max_per_address = 0;
  PretendServer server{config};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.visit("Bo");
  play_cup_round(ana, {&bo});
  bo.send(Bye{});
  ana.stop_reading();
  server.hub().with_room(server.now(), [](Room& room) {
    for (std::size_t i = 0; i < most_people_known + 8; ++i) {
      const ConnectionId id = room.connect("troll");
      room.receive(id, Hello{.id = std::to_string(i)});
      room.receive(id, Bye{});
    }
  });
  CHECK(standings_of(server.visit("Bo").view()) == "Bo 3, Ana 1");
  ana.send(Kick{.person = bo.person() + 3});
  ana.read_on();
  CHECK(ana.take_reason() == "person_gone");
}

}  // namespace interlace::test
