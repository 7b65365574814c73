#include <algorithm>

#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {
namespace {

Rules still_tug() {
  Rules rules = rules_of(Preset::tug);
  rules.gravity_ticks = 3600;
  return rules;
}

Game tug_of(int seats) {
  Setup setup{rules_of(Preset::tug)};
  for (Seat seat = 0; seat < seats; ++seat) setup.players[seat] = "A";
  return Game{setup};
}

}  // namespace

TEST_CASE("a gold crate scores for the ground that it lands on, whoever pushed it") {
  auto game = game_from({"a.........",
                         "....**b...",
                         "....**...."}, still_tug());
  SECTION("on the border, for nobody") {
    game.run_until(30);
    CHECK(events_of<CrateLost>(game).size() == 1);
    CHECK(game.view().score == 0);
    CHECK(picture(game).rows.back() == "..........");
  }
  SECTION("an own goal") {
    game.apply(Seat{1}, Action::left);
    game.run_until(30);
    const View view = game.view();
    const Delivered delivery = events_of<Delivered>(game).at(0);
    CHECK(delivery.team == 0);
    CHECK(delivery.by.empty());
    CHECK(view.teams[0].score == delivery.points);
    CHECK(view.teams[0].crates == 1);
    CHECK(view.teams[1].score == 0);
    CHECK(view.seats[1].score == 0);
    CHECK(outcome_of(view).winners == SeatSet{0});
  }
}

TEST_CASE("rows score for the teams of those who earned them, and stay when a player leaves") {
  auto game = game_from({"b.c.......",
                         "aa1112222#"}, still_tug());
  game.apply(Seat{0}, Action::drop);
  game.apply(Leave{2});
  CHECK(game.view().teams[0].score == 120 + 40);
  CHECK(game.view().teams[1].score == 30);
}

TEST_CASE("a tie at the time limit goes on until the next point, but not for ever") {
  Rules rules = still_tug();
  rules.time_limit_ticks = 10;
  auto game = game_from({"a...b.....",
                         ".#########"}, rules);
  game.run_until(10);
  CHECK(events_of<SuddenDeath>(game).size() == 1);
  CHECK(in_sudden_death(game.view()));
  SECTION("a point") {
    game.apply(Seat{0}, Action::drop);
    CHECK(game.over());
    CHECK(outcome_of(game.view()).winners == SeatSet{0});
  }
  SECTION("none") {
    game.apply(Away{0});
    game.apply(Away{1});
    game.run_until(max_ticks);
    CHECK(game.tick() == 10 + 3 * 3600);
    CHECK(outcome_of(game.view()).winners == SeatSet{0, 1});
  }
}

TEST_CASE("those who chose no team are dealt to the smaller one") {
  CHECK(deal_teams({0, 1, 2, 5}, {}) == std::map<Seat, Team>{{0, 0}, {1, 1}, {2, 0}, {5, 1}});
  CHECK(deal_teams({0, 1, 2, 5}, {{2, 0}, {5, 0}, {9, 1}}) == std::map<Seat, Team>{{0, 1}, {1, 1}, {2, 0}, {5, 0}});
  Game game = tug_of(3);
  game.apply(Join{"Di"});
  game.apply(Join{"Ed", std::nullopt, 1});
  CHECK(game.view().seats[3].team == 1);
  CHECK(game.view().seats[4].team == 1);
}

TEST_CASE("everyone spawns on their own ground, within reach of a border") {
  const View view = tug_of(GENERATE(1, 2, 3, 6, 12, 63, 64)).view();
  for (const SeatView& seat : view.seats) {
    const Columns lane = view.lane(seat.seat);
    CHECK(seat.piece);
    CHECK(std::ranges::any_of(view.teams[*seat.team].ground, [&](Columns ground) {
      return ground.last - ground.first == 10 && ground.contains(lane.first) && ground.contains(lane.last - 1);
    }));
  }
}

}  // namespace interlace::test
