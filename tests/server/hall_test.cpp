#include <algorithm>
#include <map>
#include <set>

#include "common/game/catalogue.hpp"
#include "server/room/tables/table_plan.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

using Sizes = std::vector<int>;

/// The first guest is its host.
struct Hall : PretendServer {
  Hall(RoomConfig config, int size, int people) : PretendServer(with_tables(std::move(config), size)) {
    while (std::ssize(guests) < people) arrive();
  }

  static RoomConfig with_tables(RoomConfig config, int size) {
    config.crowd.table_size = size;
    config.rules_chosen = true;
    return config;
  }

  Guest& arrive() { return *guests.emplace_back(&visit("G" + std::to_string(guests.size()))); }
  Guest& host() { return *guests.front(); }

  Sizes sizes(bool with_bots = false) {
    Sizes all;
    for (TableNumber table = 1; table <= hub().room().table_count(); ++table)
      all.push_back(static_cast<int>(std::ranges::count_if(
          view(table).seats, [&](const SeatView& it) { return with_bots || !it.bot; })));
    return all;
  }

  std::vector<Guest*> at(TableNumber table) const {
    std::vector<Guest*> found = guests;
    std::erase_if(found, [&](const Guest* it) { return it->seated().table != table; });
    return found;
  }

  std::vector<Guest*> guests;
};

CupStanding own_standing(const Guest& guest) {
  return *std::ranges::find(guest.view().cup->standings, guest.seated().seats.at(0), &CupStanding::seat);
}

/// A round of co-op that ends when one row is cleared, which one drop does.
RoomConfig race_to_a_row() {
  RoomConfig config = cup_of(3, 2);
  config.rules.mode = Mode::coop;
  config.rules.goal_rows = 1;
  return config;
}

}  // namespace

TEST_CASE("tables stay even as people come and go, and everyone knows their own seat") {
  Hall hall{{}, 4, 0};
  const auto check_seats = [&] {
    const Sizes sizes = hall.sizes();
    CHECK(std::ssize(sizes) == (std::ssize(hall.guests) + 3) / 4);
    CHECK(std::ranges::max(sizes) - std::ranges::min(sizes) <= 1);
    for (const Guest* guest : hall.guests) {
      CHECK(guest->view().hall->table == guest->seated().table);
      CHECK(guest->seat(guest->seated().seats.at(0)).person == guest->person());
      CHECK(guest->yard()->find(guest->seated().seats.at(0))->person == guest->person());
    }
  };
  while (hall.guests.size() < 10) {
    hall.arrive();
    check_seats();
  }
  for (const Guest* guest : hall.guests) CHECK(guest->seated().seats == guest->welcome().seats);
  while (hall.guests.size() > 1) {
    hall.guests[1]->send(Bye{});
    hall.guests.erase(hall.guests.begin() + 1);
    check_seats();
  }
}

TEST_CASE("any parties get tables that are small enough, and none is parted") {
  SplitMix random{1};
  for (int trial = 0; trial < 200; ++trial) {
    const int size = 2 + random.below(8);
    std::vector<Party> parties(1 + random.below(30));
    for (Party& party : parties) {
      party.table = 1 + random.below(6);
      for (int seat = random.below(4) == 0 ? random.below(8) : 0; seat >= 0; --seat) party.seats.insert(seat);
    }
    const int tables = (trial % 2 == 0 ? even_out_tables : deal_tables)(parties, size);
    std::map<TableNumber, int> seats;
    for (const Party& party : parties) seats[party.table] += party.seats.size();
    REQUIRE(std::ssize(seats) == tables);
    REQUIRE(seats.rbegin()->first == tables);
    for (const Party& party : parties) REQUIRE(seats[party.table] <= std::max(size, party.seats.size()));
  }
}

TEST_CASE("tables start together on one seed, a bot fills an odd place, and a latecomer takes it") {
  RoomConfig config = cup_of(2);
  config.rules.pieces = Rules{}.pieces;
  Hall hall{config, 4, 7};
  hall.guests[1]->send(Start{});
  CHECK(hall.guests[1]->take_reason() == "not_host");
  hall.host().send(Start{});
  hall.pass(1s);
  CHECK(hall.sizes(true) == Sizes{4, 4});
  CHECK(hall.view(1).tick == hall.view(2).tick);
  CHECK(hall.view(1).seats[0].next == hall.view(2).seats[0].next);

  const Guest& late = hall.arrive();
  CHECK(late.seat(late.seated().seats.at(0)).state != SeatState::benched);
  CHECK(hall.sizes(true) == Sizes{4, 4});
  CHECK(hall.sizes() == Sizes{4, 4});

  const Guest& later = hall.arrive();
  CHECK(later.view().phase == Phase::lobby);
  CHECK(later.view().hall->playing == 2);

  hall.host().send(Pause{});
  CHECK(hall.view(2).paused);
  hall.host().send(Reset{});
  CHECK(hall.sizes(true) == Sizes{3, 3, 3});
}

TEST_CASE("in Tug a hall's sides are even") {
  Hall hall{{.rules = rules_of(Preset::tug)}, 5, 5};
  hall.host().send(Start{});
  CHECK(hall.sizes(true) == Sizes{4, 4});
}

TEST_CASE("a win is worth the same at any table, and the leaders meet at the top table") {
  Hall hall{cup_of(2, 15), 3, 6};
  Guest& family = hall.greet({.players = {"A", "B", "C", "D", "E"}, .id = "family"});
  const std::vector winners{&family, hall.guests[2], hall.guests[5]};
  std::set<TableNumber> tables;
  for (const Guest* winner : winners) tables.insert(winner->seated().table);
  REQUIRE(tables.size() == 3);
  play_cup_round(hall.host(), winners);
  for (const Guest* winner : winners) CHECK(own_standing(*winner).points == 11);
  CHECK(own_standing(hall.host()).place > 3);

  family.send(Bye{});
  hall.host().send(Reset{});
  CHECK(hall.guests[2]->seated().table == 1);
  CHECK(hall.guests[5]->seated().table == 1);
  CHECK(hall.view(1).hall->top);
  CHECK(!hall.view(2).hall->top);
}

TEST_CASE("crews race, those who are done watch the others, and the last table has a minute") {
  Hall hall{race_to_a_row(), 2, 6};
  const Guest& projector = hall.greet({.features = all_features()});
  hall.host().send(Start{});
  hall.at(3)[0]->play(Action::drop);
  hall.pass(6s);
  const Guest& early = *hall.at(3)[1];
  CHECK(early.view().phase == Phase::playing);
  CHECK(early.view().hall->table != 3);
  CHECK(!early.view().hall->ends_in);

  hall.at(1)[0]->play(Action::drop);
  hall.pass(6s);
  CHECK(projector.view().hall->table == 2);
  CHECK(projector.view().hall->ends_in.value_or(0) == Approx(54).margin(1));
  CHECK(projector.heard<TableSketches>().back().tables.at(2).place == 1);

  hall.pass(55s);
  CHECK(early.view().hall->table == 3);
  CHECK(early.view().phase == Phase::over);
  CHECK(own_standing(early).points == 11);
  CHECK(own_standing(*hall.at(1)[1]).points == 6);
  CHECK(own_standing(*hall.at(2)[0]).points == 1);
  CHECK(projector.view().hall->table == 3);
}

TEST_CASE("rounds follow each other by themselves, up to the podium") {
  Hall hall{cup_of(2), 2, 4};
  hall.host().send(SetAutoNext{10});
  play_cup_round(hall.host());
  hall.pass(9s);
  CHECK(hall.host().view().next_in <= 2);
  hall.pass(2s);
  CHECK(hall.view(2).phase == Phase::playing);
  hall.host().send(End{});
  hall.pass(1min);
  CHECK(hall.host().view().cup->is_over());
}

TEST_CASE("a table talks among itself, and one host hears, mutes and bans at all") {
  Hall hall{{}, 2, 6};
  Guest& loud = *hall.at(3)[0];
  loud.send(Say{"hey"});
  CHECK(hall.at(3)[1]->heard<Chat>().size() == 1);
  CHECK(hall.at(2)[0]->heard<Chat>().empty());
  CHECK(!hall.host().heard<Chat>().at(0).seat);

  hall.host().send(Mute{.person = loud.person()});
  hall.pass(1s);
  const auto players = hall.host().heard<Roster>().back().players;
  CHECK(std::ranges::find(players, true, &RosterEntry::muted)->person == loud.person());
  hall.host().send(Kick{.ban = true, .person = loud.person()});
  CHECK(loud.closed());
}

TEST_CASE("where names are approved, nobody but the host sees one before that") {
  PretendServer server{{.admin_password = "master", .crowd = {.names = Naming::approved}}};
  Guest& teacher = server.greet({.admin = "master", .features = all_features()});
  const Guest& bo = server.visit("Bo");
  Guest& rude = server.visit("Rude");
  server.pass(1s);
  const auto players = teacher.heard<Roster>().back().players;
  CHECK(rude.types().front() == "welcome");
  rude.send(Rename{1, "Ruder"});
  teacher.send(Approve{players[0].line, "Bo"});
  teacher.send(Approve{players[1].line, "Rude"});
  CHECK(teacher.take_reason() == "name_changed");
  CHECK(bo.seat(0).name == "Bo");
  CHECK(std::ranges::none_of(bo.lines(),
                             [](const std::string& it) { return it.find("Rude") != std::string::npos; }));

  teacher.send(SetNames{Naming::generated});
  CHECK(bo.seat(0).name != "Bo");
  rude.send(Rename{1, "Rude"});
  CHECK(rude.take_reason() == "names_generated");
}

TEST_CASE("the host makes a room a hall and back, unless one board would be too small") {
  PretendServer server{{.max_per_address = 0}};
  Guest& host = server.visit("Ana");
  host.send(SetTables{8});
  CHECK(host.view().cup->rounds == 5);
  std::vector<Guest*> families(8);
  for (Guest*& family : families) family = &server.join(Strings(8));
  CHECK(host.view().hall->players == 65);
  host.send(SetTables{0});
  CHECK(host.take_reason() == "too_many_for_board");
  families.back()->send(Bye{});
  host.send(SetTables{0});
  CHECK(!host.view().hall);
  CHECK(host.view().seats.size() == 57);
  CHECK(families.front()->seat(families.front()->seated().seats.at(7)).person == families.front()->person());
}

TEST_CASE("after a restart everyone is back in their place, and who stays away leaves no empty chair") {
  Hall first{cup_of(3), 3, 8};
  play_cup_round(first.host(), {first.guests[4]});
  first.host().send(Reset{});
  RoomConfig config = cup_of(3);
  config.evening = first.evening();
  Hall second{config, 3, 0};
  for (int guest = 0; guest < 6; ++guest) {
    const Guest& back = second.arrive();
    CHECK(back.seated() == first.guests[guest]->seated());
    CHECK(own_standing(back) == own_standing(*first.guests[guest]));
  }
  second.pass(1min);
  second.host().send(Start{});
  CHECK(second.sizes(true) == Sizes{3, 3});
}

}  // namespace interlace::test
