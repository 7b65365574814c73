#include "common/game/moment_finder.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

using Kind = MomentKind;

View first_view(int players, const Rules& rules = {}) {
  Setup setup{.rules = rules};
  for (Seat seat = 0; seat < players; ++seat) setup.players[seat] = "Seat " + std::to_string(seat);
  return Game{setup}.view();
}

std::vector<Moment> only(Kind kind, std::vector<Moment> moments) {
  std::erase_if(moments, [&](const Moment& it) { return it.kind != kind; });
  return moments;
}

std::vector<Moment> moments_of_move(Game& game, MomentFinder& finder, Seat seat, Action action) {
  View view = game.view();
  finder.observe(view, {});
  game.apply(seat, action);
  view = game.view();
  return finder.observe(view, game.events());
}

}  // namespace

TEST_CASE("a drop that clears two rows is a clear, and points for each owner") {
  Rules rules = still_rules();
  rules.hard_drop = true;
  Game game =
      game_from({"........aa", "bb......aa", "..........", "..........", "11111111..", "11111111.."}, rules);
  MomentFinder finder;
  const auto moments = moments_of_move(game, finder, 0, Action::drop);
  const int floor = game.view().board.height() - 1;
  CHECK(only(Kind::clear, moments) == std::vector<Moment>{{Kind::clear, 0, {floor - 1, 8}, 2}});
  const auto points = only(Kind::points, moments);
  REQUIRE(points.size() == 2);
  CHECK(points[0] == Moment{Kind::points, 0, {floor - 1, 8}, 280});
  CHECK(points[1].seat == 1);
  CHECK(points[1].count == 320);
}

TEST_CASE("a push of three pieces is a chain, and only once while it is shoved along") {
  Game game = game_from({"aabb.cc.....", "aabb.cc....."});
  MomentFinder finder;
  CHECK(moments_of_move(game, finder, 0, Action::right).empty());
  const auto moments = moments_of_move(game, finder, 0, Action::right);
  REQUIRE(moments.size() == 1);
  CHECK(moments[0].kind == Kind::chain);
  CHECK(moments[0].count == 3);
  CHECK(moments_of_move(game, finder, 0, Action::right).empty());
}

TEST_CASE("a streak lasts while each of a seat's pieces clears") {
  View view = first_view(2);
  MomentFinder finder;
  finder.observe(view, {});
  const auto streak_after = [&](Seat seat, bool clears) {
    std::vector<Event> events{Locked{seat, Piece{0, 27, 3}}};
    if (clears) events.emplace_back(Cleared{0, {29}});
    const auto streaks = only(Kind::streak, finder.observe(view, events));
    return streaks.empty() ? 0 : streaks.front().count;
  };
  CHECK(streak_after(0, true) == 0);
  CHECK(streak_after(1, false) == 0);
  CHECK(streak_after(0, true) == 2);
  CHECK(streak_after(0, true) == 3);
  CHECK(streak_after(0, false) == 0);
  CHECK(streak_after(0, true) == 0);
}

TEST_CASE("the lead changes hands only when it is taken outright, and only where there are winners") {
  const Preset preset = GENERATE(Preset::versus, Preset::standard);
  View view = first_view(3, rules_of(preset));
  MomentFinder finder;
  finder.observe(view, {});
  std::vector<Seat> leaders;
  for (const auto& [seat, score] : {std::pair{1, 100}, {1, 200}, {2, 200}, {1, 300}, {2, 400}}) {
    view.seats[seat].score = score;
    present(view);
    for (int second = 0; second < 5; ++second, view.tick += ticks_per_second) {
      for (const Moment& moment : only(Kind::leader, finder.observe(view, {})))
        leaders.push_back(*moment.seat);
    }
  }
  CHECK(leaders == (preset == Preset::versus ? std::vector{1, 2} : std::vector<Seat>{}));
}

TEST_CASE("a lead that changes again and again is told every five seconds") {
  View view = first_view(2, rules_of(Preset::versus));
  MomentFinder finder;
  finder.observe(view, {});
  std::vector<int> seconds;
  for (int second = 1; second <= 12; ++second) {
    view.tick = second * ticks_per_second;
    view.seats[second % 2].score = 100 * second;
    present(view);
    if (!only(Kind::leader, finder.observe(view, {})).empty()) seconds.push_back(second);
  }
  CHECK(seconds == std::vector{1, 6, 11});
}

TEST_CASE("danger is told once as a stack nears the top, and again only after it has sunk") {
  View view = first_view(2);
  MomentFinder finder;
  finder.observe(view, {});
  const auto alarms_at = [&](int row) {
    view.board.empty_columns({0, view.board.width()});
    view.board.set({row, view.lane(1).first}, tile_of(1));
    return only(Kind::danger, finder.observe(view, std::vector<Event>{Locked{1}})).size();
  };
  CHECK(alarms_at(15) == 0);
  CHECK(danger_of(view, {1}) == 0);
  CHECK(alarms_at(8) == 1);
  CHECK(alarms_at(10) == 0);
  CHECK(alarms_at(4) == 0);
  CHECK(danger_of(view, {0}) == 0);
  CHECK(danger_of(view, {0, 1}) == 1);
  CHECK(danger_of(view, {}) == 0.5F);
  CHECK(alarms_at(20) == 0);
  CHECK(alarms_at(8) == 1);
}

TEST_CASE("each of the last ten seconds is told once") {
  View view = first_view(2, rules_of(Preset::versus));
  const int limit = *view.rules.time_limit_ticks;
  MomentFinder finder;
  std::vector<std::int64_t> told;
  for (view.tick = limit - 12 * ticks_per_second; view.tick <= limit; view.tick += 25) {
    for (const Moment& moment : finder.observe(view, {})) told.push_back(moment.count);
  }
  CHECK(told == std::vector<std::int64_t>{10, 9, 8, 7, 6, 5, 4, 3, 2, 1});
}

TEST_CASE("a new level is a moment, unless the round was joined or wound on to it") {
  View view = first_view(2);
  view.level = 4;
  MomentFinder finder;
  CHECK(finder.observe(view, {}).empty());
  ++view.level;
  CHECK(only(Kind::level, finder.observe(view, {})).size() == 1);
  ++view.level;
  view.tick += 60 * ticks_per_second;
  CHECK(finder.observe(view, {}).empty());
}

TEST_CASE("the last life is told once") {
  View view = first_view(2, rules_of(Preset::cargo));
  MomentFinder finder;
  finder.observe(view, {});
  view.lives = 1;
  present(view);
  const std::vector<Event> events{CrateLost{0, crate_at(box_crate, {20, 4})}};
  const auto moments = finder.observe(view, events);
  CHECK(moments == std::vector<Moment>{{Kind::crate_lost, {}, {20, 4}, 1}, {Kind::last_life, {}, {15, 10}}});
  CHECK(callout_of(moments[0])->icon == "broken_heart");
  CHECK(danger_of(view, {0}) == 0.6F);
  CHECK(finder.observe(view, {}).empty());
}

TEST_CASE("a crate that nobody pushed still shows its points") {
  View view = first_view(2, rules_of(Preset::tug));
  MomentFinder finder;
  finder.observe(view, {});
  const std::vector<Event> events{Delivered{0, crate_at(box_crate, {20, 4}), {}, 800, 0}};
  CHECK(only(Kind::points, finder.observe(view, events)) ==
        std::vector<Moment>{{Kind::points, {}, {20, 4}, 800, {}, 0}});
}

TEST_CASE("a moment's callout is the last that its count reaches, with its own words in it") {
  const View view = first_view(2);
  const auto said = [&](const Moment& moment) { return callout_text(moment, view); };
  CHECK(said({.kind = Kind::clear, .count = 3}) == Text{"Triple!"});
  CHECK(said({.kind = Kind::clear, .count = 7}) == Text{"{} rows!"}.with(7));
  CHECK(said({.kind = Kind::knockout, .seat = 1, .count = 1200}) ==
        Text{"{} is knocked out! −{}"}.with(Text::name("Seat 1"), std::string{"1,200"}));
  CHECK(said({.kind = Kind::leader, .team = 1}) == Text{"{} takes the lead!"}.with(team_text(1)));
  CHECK(callout_of({.kind = Kind::last_seconds, .count = 3}) == nullptr);
}

}  // namespace interlace::test
