#include <algorithm>
#include <set>

#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

// clang-format off: the pictures are drawn row by row.
namespace interlace::test {
namespace {

Rules still_versus() {
  Rules rules = rules_of(Preset::versus);
  rules.gravity_ticks = 3600;
  rules.lane_ticks = std::nullopt;
  return rules;
}

/// Seat 0 is about to clear a row for 150 points, and then to find this tower in its lane.
Game before_a_tower(char builder, const Rules& rules = still_versus()) {
  Picture drawn{"..t.......",
                "..t.......",
                "..t.......",
                "..t.....b.",
                "..t.......",
                "..tttxx...",
                "..tx......",
                "..t.......",
                "..t......x",
                "a0000#####"};
  for (std::string& row : drawn.rows) {
    std::ranges::replace(row, 't', builder);
    std::ranges::replace(row, 'x', builder == '0' ? '1' : '0');
  }
  return game_from(drawn, rules);
}

}  // namespace

TEST_CASE("a seat shoves at most once in so many ticks, with no refusal, and moves freely otherwise") {
  auto game = game_from({"ab......",
                         "........"}, still_versus());
  game.apply(Seat{0}, Action::right);
  game.run_until(5);
  CHECK(!game.view().seats[0].can_shove);
  game.apply(Seat{0}, Action::right);
  CHECK(game.events().empty());
  game.apply(Seat{0}, Action::left);
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{".ab.....",
                                 "........"});
  game.run_tick();
  game.apply(Seat{0}, Action::right);
  CHECK(picture(game) == Picture{"..ab....",
                                 "........"});
}

TEST_CASE("a handicap multiplies a seat's points, slows those who shove it, and sets no high score") {
  Setup setup = setup_from({"ba...",
                            "##.##"}, still_versus());
  setup.handicaps[0] = 2;
  Game game{setup};
  game.apply(Seat{1}, Action::right);
  game.run_until(17);
  CHECK(!game.view().seats[1].can_shove);
  game.run_tick();
  CHECK(game.view().seats[1].can_shove);
  game.apply(Seat{0}, Action::drop);
  CHECK(game.view().seats[0].score == 330);
  CHECK(game.view().score == 150);
  CHECK(outcome_of(game.view()).score == 110);
}

TEST_CASE("lanes move along by one, and the seed decides who begins at the wall") {
  std::set<Seat> at_the_wall;
  for (std::uint32_t seed = 0; seed < 4; ++seed) {
    Game game{Setup{rules_of(Preset::versus), seed, {{0, "A"}, {1, "B"}, {2, "C"}, {3, "D"}}}};
    game.run_until(899);
    const View before = game.view();
    game.run_tick();
    CHECK(events_of<LanesMoved>(game).size() == 1);
    for (const Seat seat : game.seats()) {
      CHECK(game.view().lane(seat).first == (before.lane(seat).first + 5) % 20);
      if (before.lane(seat).first == 0) at_the_wall.insert(seat);
    }
  }
  CHECK(at_the_wall.size() == 4);
}

TEST_CASE("a knockout costs a quarter of the points and some seconds, and leaves nothing in the air") {
  auto game = before_a_tower('0');
  game.apply(Seat{0}, Action::drop);
  CHECK(picture(game) == Picture{"........b.",
                                 "..........",
                                 "..........",
                                 "..........",
                                 "..........",
                                 "..........",
                                 "...1.11..1"});
  CHECK(events_of<KnockedOut>(game) == std::vector<KnockedOut>{{0, {0, 5}, 38}});
  CHECK(game.view().seats[0].score == 112);
  CHECK(game.view().seats[0].back_at == 300);
  game.run_until(299);
  CHECK(game.view().seats[0].state == SeatState::out);
  game.run_tick();
  CHECK(game.view().seats[0].state == SeatState::falling);
}

TEST_CASE("whoever built the tower is knocked out, and not the one in whose lane it stands") {
  auto game = before_a_tower('1');
  game.apply(Seat{0}, Action::drop);
  CHECK(game.view().seats[0].state == SeatState::falling);
  CHECK(game.view().seats[0].score == 150);
  CHECK(game.view().seats[1].state == SeatState::out);
}

TEST_CASE("a tower that costs the crew a crate comes down, and a low stack does not") {
  Rules rules = rules_of(Preset::cargo);
  rules.gravity_ticks = 3600;
  const bool is_tower = GENERATE(true, false);
  Picture drawn{"a.....*..b",
                "......1...",
                "......1...",
                "......1...",
                "......1...",
                "......1...",
                "0.....1..1"};
  if (!is_tower) drawn.rows.erase(drawn.rows.begin() + 1);
  auto game = game_from(drawn, rules);
  game.run_until(30);
  CHECK(game.view().haul->lost == 1);
  CHECK(picture(game).rows.back() == (is_tower ? "0........." : "0.....1..1"));
  CHECK(events_of<KnockedOut>(game).size() == (is_tower ? 1 : 0));
}

TEST_CASE("a round goes on while all are knocked out, unless nothing else would end it") {
  Rules rules = rules_of(Preset::versus);
  rules.gravity_ticks = 1;
  rules.time_limit_ticks = GENERATE(std::optional{6000}, std::optional<int>{});
  Game game{Setup{rules, 1, {{0, "Ana"}}}};
  game.run_until(6000);
  CHECK(game.over());
  CHECK((game.tick() == 6000) == rules.time_limit_ticks.has_value());
  CHECK((game.view().seats[0].tally->knockouts == 3) != rules.time_limit_ticks.has_value());
}

TEST_CASE("a push off a clear is a steal from a rival, and one into a clear an assist to a friend") {
  Rules rules = still_versus();
  rules.shove_ticks = 0;
  rules.mode = GENERATE(Mode::versus, Mode::coop);
  auto game = game_from({"ab..c",
                         ".....",
                         "##.##"}, rules);
  const bool rivals = rules.mode == Mode::versus;
  game.apply(Seat{0}, Action::right);
  CHECK(events_of<Assisted>(game) == (rivals ? std::vector<Assisted>{} : std::vector<Assisted>{{0, 1}}));
  game.apply(Seat{0}, Action::right);
  CHECK(events_of<Stole>(game) == (rivals ? std::vector<Stole>{{0, 1}} : std::vector<Stole>{}));
  // The same piece counts once.
  game.apply(Seat{2}, Action::left);
  game.apply(Seat{0}, Action::right);
  game.stop();
  CHECK(game.view().seats[0].tally->steals == (rivals ? 1 : 0));
  CHECK(game.view().seats[0].tally->assists == (rivals ? 0 : 1));
  CHECK(game.view().seats[2].tally->assists == 0);
}

}  // namespace interlace::test
