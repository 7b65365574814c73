#include <algorithm>

#include "common/base/every.hpp"
#include "common/game/game.hpp"
#include "common/game/mode.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {

TEST_CASE("the board is five columns wide for each seat, and twenty at least") {
  CHECK(board_width({}, 1) == 20);
  CHECK(board_width({}, 5) == 25);
  CHECK(board_width({}, 64) == 320);
  CHECK(board_width({.width = 7}, 64) == 7);
}

TEST_CASE("sections share the columns as evenly as they can") {
  const auto ends = [](int width, std::optional<int> section_width) {
    std::vector<int> found;
    for (const Columns section : sections_of(width, section_width)) found.push_back(section.last);
    return found;
  };
  CHECK(ends(25, 20) == std::vector{12, 25});
  CHECK(ends(25, 10) == std::vector{8, 16, 25});
  CHECK(ends(25, 320) == std::vector{25});
  CHECK(ends(25, std::nullopt) == std::vector{25});
}

TEST_CASE("a change to a board leaves its copies alone") {
  Board board{5, 10};
  board.set({9, 0}, tile_of(1));
  const Board copy = board;
  CHECK(board == copy);
  SECTION("a cell") {
    board.set({9, 0}, Tile::empty);
  }
  SECTION("a row") {
    board.remove_row(9, {0, 5});
  }
  SECTION("an owner") {
    board.disown(1);
  }
  CHECK(copy.at({9, 0}) == tile_of(1));
  CHECK(board != copy);
  board.set({9, 0}, tile_of(1));
  CHECK(board == copy);
}

TEST_CASE("the level rises with ten rows for each section, and gravity with the level") {
  CHECK(level_at({}, 29, 3) == 1);
  CHECK(level_at({}, 30, 3) == 2);
  CHECK(level_at({}, 5000, 1) == 99);
  CHECK(level_at({.speed_up = false}, 5000, 1) == 1);
  CHECK(gravity_interval({}, 2) == 28);
  CHECK(gravity_interval({}, 99) == 2);
  CHECK(gravity_interval({.gravity_ticks = 1}, 99) == 1);
}

TEST_CASE("a lane stays on the board, however many play") {
  CHECK(lane_column(0, 64, 20) == 0);
  CHECK(lane_column(63, 64, 20) == 15);
  CHECK(lane_column(63, 64, 320) == 315);
}

TEST_CASE("the generator is SplitMix64") {
  SplitMix random{0};
  CHECK(random.draw() == 0xE220A8397B1DCDAF);
  CHECK(random.draw() == 0x6E789E6AA1B965F4);
}

TEST_CASE("a bag gives every shape once before it gives any again") {
  const Rules rules;
  PieceQueue queue{rules, 7};
  for (int bag = 0; bag < 5; ++bag) {
    std::vector<ShapeId> shapes;
    for (int i = 0; i < 7; ++i, queue.pop(rules)) shapes.push_back(queue.front());
    std::ranges::sort(shapes);
    CHECK(shapes == std::vector{0, 1, 2, 3, 4, 5, 6});
  }
}

TEST_CASE("everyone gets the same shapes in versus, and their own in coop") {
  const Preset preset = GENERATE(Preset::standard, Preset::versus);
  const View view = Game{Setup{rules_of(preset), 7, {{0, "Ana"}, {1, "Bo"}}, {}}}.view();
  CHECK((view.seats[0].next == view.seats[1].next) == (preset == Preset::versus));
}

TEST_CASE("a change applies its preset first, and keeps what it does not name") {
  const Rules tall{.height = 50};
  CHECK(changed(tall, {std::nullopt, {.previews = 5}, {"previews"}}) == Rules{.height = 50, .previews = 5});

  Rules expected = rules_of(Preset::original);
  expected.previews = 5;
  CHECK(changed(tall, {Preset::original, {.previews = 5}, {"previews"}}) == expected);
  CHECK(changed(tall, change_to(expected)) == expected);
}

TEST_CASE("a round ends with the clear that reaches its goal, or passes it") {
  Rules rules = still_rules();
  rules.goal_rows = GENERATE(1, 2, 3);
  Game game = game_from({"a....", "a####", ".####"}, rules);
  game.apply(0, Action::down);
  game.run_until(5);
  CHECK_FALSE(game.over());
  game.apply(0, Action::down);
  CHECK(game.lines() == 2);
  CHECK(game.over() == (*rules.goal_rows <= 2));
  game.run_until(9);
  CHECK(game.tick() == (*rules.goal_rows <= 2 ? 5 : 9));
}

TEST_CASE("only the sprint has a goal, which other modes drop") {
  for (const Preset preset : every<Preset>())
    CHECK(rules_of(preset).goal_rows == (preset == Preset::sprint ? std::optional{40} : std::nullopt));
  const Rules sprint = rules_of(Preset::sprint);
  CHECK(board_width(sprint, 1) == 10);
  CHECK_FALSE(changed(sprint, {std::nullopt, {.mode = Mode::tug}, {"mode"}}).goal_rows);
}

}  // namespace interlace::test
