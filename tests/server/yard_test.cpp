#include <algorithm>

#include "common/game/split_mix.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

const Crate* crate_in_yard(const Guest& guest, std::optional<Seat> owner) {
  const auto& crates = guest.yard()->crates;
  const auto found = std::ranges::find(crates, owner, &Crate::owner);
  return found != crates.end() ? &*found : nullptr;
}

void walk(Guest& guest, Action action, int steps) {
  for (int step = 0; step < steps; ++step) guest.play(action);
}

/// Ana begins left of the ship and Bo right of it, each behind a crate.
struct TwoInYard {
  PretendServer server;
  Guest& ana = server.visit("Ana");
  Guest& bo = server.visit("Bo");

  Piece piece_of(Seat seat) const { return ana.yard()->find(seat)->piece.value(); }
};

}  // namespace

TEST_CASE_METHOD(TwoInYard, "in the yard everyone has a piece at once, and nothing falls or is recorded") {
  const Piece first = piece_of(1);
  bo.play(Action::up);
  ana.forget();
  server.pass(1min);
  CHECK(ana.lines().empty());
  CHECK(piece_of(1) == shifted(first, {-1, 0}));
  CHECK(ana.yard()->knows_rules);
  CHECK(ana.yard()->find(1)->name == "Bo");
  CHECK(ana.view().phase == Phase::lobby);
  CHECK(server.records().empty());
}

TEST_CASE_METHOD(TwoInYard,
                 "a key held towards the ship makes one ready, and all being so starts the round") {
  walk(ana, Action::right, 8);
  server.pass(1s);
  CHECK(ana.seat(0).ready);
  CHECK(crate_in_yard(ana, 0) == nullptr);
  CHECK(!ana.seat(1).ready);

  SECTION("taking the mark back brings the crate back") {
    ana.send(Ready{0, false});
    CHECK(crate_in_yard(ana, 0) != nullptr);
  }
  SECTION("the last crate") {
    ana.play(Action::drop);
    walk(bo, Action::left, 8);
    server.pass(1s);
    CHECK(ana.view().phase == Phase::playing);
  }
}

TEST_CASE_METHOD(TwoInYard, "the Ready button takes one's crate away") {
  bo.send(Ready{1});
  CHECK(crate_in_yard(ana, 1) == nullptr);
  CHECK(crate_in_yard(ana, 0) != nullptr);
}

TEST_CASE_METHOD(TwoInYard, "nobody is made ready by being shoved, and a crate at the wall comes back") {
  const Piece crate = crate_in_yard(ana, 1)->piece;
  ana.send(Ready{0});
  walk(ana, Action::right, 30);
  CHECK(crate_in_yard(ana, 1)->piece != crate);
  server.pass(4s);
  CHECK(!ana.seat(1).ready);
  CHECK(crate_in_yard(ana, 1)->piece.col <= crate.col + 1);
}

TEST_CASE_METHOD(TwoInYard, "the yard's safe takes two") {
  const Piece safe = crate_in_yard(ana, std::nullopt)->piece;
  walk(ana, Action::down, 10);
  walk(ana, Action::right, 10);
  CHECK(crate_in_yard(ana, std::nullopt)->piece == safe);

  ana.send(Ready{0});
  walk(bo, Action::up, 3);
  walk(bo, Action::left, 30);
  walk(bo, Action::down, 12);
  walk(bo, Action::right, 2);
  CHECK(crate_in_yard(ana, std::nullopt)->piece.col > safe.col);
}

TEST_CASE("a client without the feature hears nothing of the yard, and its lobby's actions do nothing") {
  PretendServer server;
  Guest& plain = server.join({"Bo"});
  Guest& ana = server.visit("Ana");
  const auto piece = ana.yard()->find(0)->piece;
  plain.play(Action::right);
  ana.play(Action::left);
  CHECK(ana.yard()->find(0)->piece == piece);
  CHECK(std::ranges::none_of(
      plain.lines(), [](const std::string& line) { return line.find(R"("yard":)") != std::string::npos; }));
}

TEST_CASE("after a round the yard begins anew, with a snapshot") {
  PretendServer server{{.rules = slow_rules(), .rules_chosen = true}};
  Guest& ana = server.visit("Ana");
  const auto first = ana.yard()->find(0)->piece;
  ana.play(Action::up);
  ana.send(Start{});
  ana.forget();
  ana.play(Action::left);
  CHECK(ana.heard<YardState>().empty());
  ana.send(Reset{});
  CHECK(ana.yard()->find(0)->piece == first);
}

TEST_CASE("however people come, go and shove, the yard has room for each and nothing overlaps") {
  PretendServer server{{.max_per_address = 0}};
  const Guest& watcher = server.greet({.features = {Feature::yard}});
  SplitMix random{GENERATE(1U, 2U)};
  std::vector<Guest*> guests;
  for (int step = 0; step < 400; ++step) {
    const auto draw = static_cast<int>(random.draw() % 100);
    if (guests.empty() || (draw < 6 && guests.size() < 11)) {
      guests.push_back(&server.visit("Guest " + std::to_string(step)));
      guests.back()->stop_reading();
      continue;
    }
    const auto guest = guests.begin() + static_cast<int>(random.draw() % guests.size());
    if (draw < 8) {
      (*guest)->send(Bye{});
      guests.erase(guest);
    } else if (guest != guests.begin()) {  // who is never ready, so that no round starts
      walk(**guest, static_cast<Action>(random.draw() % keywords(Action{}).size()), 1 + draw % 4);
    }
    if (watcher.view().phase != Phase::lobby) break;
    const View& yard = *watcher.yard();
    REQUIRE(yard.seats.size() == guests.size());
    Field field{yard.board, yard.rules.pieces};
    const auto place = [&](int id, const Piece& piece) {
      REQUIRE(field.has_room(id, piece));
      field.place(id, piece);
    };
    for (const SeatView& seat : yard.seats) place(seat.seat, seat.piece.value());
    for (const Crate& crate : yard.crates) place(crate_piece(crate.id), crate.piece);
  }
  CHECK(guests.size() > 8);
}

}  // namespace interlace::test
