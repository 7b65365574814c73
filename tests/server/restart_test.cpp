#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("after a restart everyone is who they were, in whatever order they come") {
  RoomConfig config = cup_of(3);
  PretendServer first{config};
  Guest& ana = first.greet({.players = {"Sam"}, .id = "host"});
  Guest& sofa = first.greet({.players = {"Sam"}, .id = "sofa"});
  Guest& nameless = first.greet({.players = {""}, .id = "nameless"});
  sofa.send(Sit{"Cy"});
  ana.send(SetHandicap{3, 2});
  ana.send(AddBot{Strength::hard});
  ana.send(Mute{2});
  ana.send(SetChat{false});
  play_cup_round(ana, {&sofa, &sofa, &nameless});
  ana.send(Reset{});
  View before = ana.view();
  if (GENERATE(false, true)) first.hub().with_room(first.now(), [](Room& room) { room.shut_down(); });

  config.evening = first.evening();
  PretendServer second{config};
  const bool with_token = GENERATE(false, true);
  const auto come_back = [&](const Guest& earlier, const std::string& id) -> Guest& {
    return second.greet({.players = {"Sam"},
                         .resume = with_token ? std::optional{earlier.welcome().resume} : std::nullopt,
                         .id = id});
  };
  CHECK(come_back(nameless, "nameless").welcome().seats == Seats{2});
  CHECK(come_back(sofa, "sofa").welcome().seats == Seats{1, 3});
  const Guest& host = come_back(ana, "host");
  CHECK(host.is_host());
  for (SeatView& seat : before.seats) seat.serial = 0;
  CHECK(host.view() == before);
}

TEST_CASE("after a restart the leader's name is worth nothing") {
  PretendServer first{cup_of(3, 2)};
  Guest& ana = first.greet({.players = {"Ana"}, .id = "a"});
  first.greet({.players = {"Bo"}, .id = "b"});
  play_cup_round(ana, {&ana});
  PretendServer second{{.evening = first.evening()}};
  const auto id = GENERATE(std::optional<std::string>{}, std::optional<std::string>{"other"});
  CHECK(standings_of(second.greet({.players = {"Ana"}, .id = id}).view()) == "Ana 3, Bo 1, Ana 2 0");
}

TEST_CASE("a restart keeps bans and the lock, and asks for the password again") {
  PretendServer first;
  Guest& ana = first.visit("Ana");
  first.visit("Troll");
  ana.send(Kick{1, true});
  ana.send(SetLocked{});
  PretendServer second{{.password = "new", .evening = first.evening()}};
  const auto reason_for = [&](const std::string& id) {
    return second.greet({.players = {id}, .password = "new", .id = id}).take_reason();
  };
  CHECK(second.greet({.resume = ana.welcome().resume, .id = "Ana"}).take_reason() == "no_password");
  CHECK(reason_for("Troll") == "banned");
  CHECK(reason_for("Cy") == "room_locked");
  CHECK(reason_for("Ana").empty());
}

TEST_CASE("the same admin is the host after a restart") {
  RoomConfig config{.admin_password = "master"};
  PretendServer first{config};
  first.greet({.admin = "master", .id = "earlier"});
  first.greet({.admin = "master", .id = "later"});
  config.evening = first.evening();
  PretendServer second{config};
  const Guest& later = second.greet({.admin = "master", .id = "later"});
  second.greet({.admin = "master", .id = "earlier"});
  CHECK(later.is_host());
}

TEST_CASE("the window that runs the server displaces none of its many guests after a restart") {
  PretendServer first{{.embedded = true}};
  for (int guest = 0; guest < 20; ++guest) first.visit(std::to_string(guest));
  Room room{{.embedded = true, .evening = first.evening()}, [] { return std::uint64_t{1}; }};
  room.advance(Time{1h});
  room.receive(room.connect_owner(), Hello{.players = {"Ana"}});
  CHECK(room.view().seats.size() == 21);
}

}  // namespace interlace::test
