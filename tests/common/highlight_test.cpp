#include "common/game/highlight_finder.hpp"
#include "common/game/tape.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

/// A round of four whose events the test makes up.
struct MadeUpRound {
  explicit MadeUpRound(Preset preset = Preset::standard)
      : view(Game{Setup{rules_of(preset), 1, {{0, "Ana"}, {1, "Bo"}, {2, "Cy"}, {3, "Di"}}}}.view()) {}

  void at(int second, const std::vector<Event>& events) {
    view.tick = second * ticks_per_second;
    if (HighlightFinder::is_notable(events)) finder.observe(view, events);
  }
  void clear(int second, Seat seat, const std::vector<int>& rows) {
    at(second, {Locked{seat, upright_bar(4)}, Cleared{0, rows}});
  }

  /// In rows 20 to 23.
  Piece upright_bar(int col) const { return {view.rules.pieces.find("i").value(), 19, col, 1}; }

  View view;
  HighlightFinder finder;
};

std::vector<Feat> kinds_in(const Highlights& found) {
  std::vector<Feat> kinds;
  kinds.reserve(found.all.size());
  for (const Highlight& highlight : found.all) kinds.push_back(highlight.kind);
  return kinds;
}

}  // namespace

TEST_CASE("a chain push is a highlight, with who pushed how many, and where") {
  Game game = game_from({"....................", "..........aabbcc....", "...................."});
  game.apply(0, Action::right);
  HighlightFinder finder;
  finder.observe(game.view(), game.events());
  const Highlight best = finder.finish(game.view()).best;
  CHECK(best.kind == Feat::chain);
  CHECK(best.seat == 0);
  CHECK(best.name == game.view().seats[0].name);
  CHECK(best.count == 2);
  CHECK(best.columns.first > 5);
  CHECK(best.columns.contains(11));
  CHECK(best.columns.contains(16));
}

TEST_CASE("highlights are in the order of time, and small things give way") {
  MadeUpRound round;
  round.at(5, {Pushed{0, Action::left, {1}}});
  round.at(10, {Pushed{1, Action::left, {2}}, Stole{1, 2}});
  round.clear(20, 2, {20, 21, 22, 23});
  round.clear(21, 3, {22, 23});
  round.at(30, {Pushed{3, Action::left, {0}}, Assisted{3, 0}});
  round.at(40, {Delivered{0, Piece{0, 10, 4, 0}, {1, 2}}});
  round.at(50, {KnockedOut{2, {5, 10}}});
  round.clear(60, 0, {23});
  const Highlights found = round.finder.finish(round.view);
  REQUIRE(kinds_in(found) ==
          std::vector{Feat::steal, Feat::clear, Feat::assist, Feat::delivery, Feat::knockout});
  CHECK(found.all[0].name == "Bo");
  CHECK(found.all[0].other == "Cy");
  CHECK(found.best == Highlight{Feat::clear, 20 * ticks_per_second, 2, "Cy", "", 4, {4, 9}});
}

TEST_CASE("of pieces that settle together, each is given only the rows that it finished") {
  MadeUpRound round;
  round.view.board = Board{40, 24};
  round.view.rules.section_width = 20;
  round.at(5, {Locked{0, round.upright_bar(0)}, Locked{1, round.upright_bar(30)}, Cleared{0, {21, 22, 23}},
               Cleared{1, {22, 23}}});
  const Highlight best = round.finder.finish(round.view).best;
  CHECK(best.name == "Ana");
  CHECK(best.count == 3);
}

TEST_CASE("only the last change of leader decides a round") {
  MadeUpRound round{Preset::versus};
  for (const auto& [second, seat] : {std::pair{10, 0}, {20, 1}, {100, 2}, {110, 2}}) {
    round.view.seats[seat].score = second;
    round.clear(second, seat, {23});
  }
  const Highlights found = round.finder.finish(round.view);
  CHECK(kinds_in(found) == std::vector{Feat::lead});
  CHECK(found.best.name == "Cy");
  CHECK(found.best.tick == 100 * ticks_per_second);
}

TEST_CASE("a long round keeps its best few, and an empty one has its ending") {
  MadeUpRound round;
  round.at(9, {Locked{0}});
  const Highlights none = HighlightFinder{round.finder}.finish(round.view);
  CHECK(none.all.empty());
  CHECK(none.best.kind == Feat::ending);
  CHECK(none.best.tick == 9 * ticks_per_second);
  for (int second = 10; second < 1000; second += 10)
    round.at(second, {Pushed{0, Action::left, second == 900 ? SeatSet{1, 2, 3} : SeatSet{1, 2}}});
  const Highlights many = round.finder.finish(round.view);
  CHECK(many.all.size() == most_highlights);
  CHECK(many.best.tick == 900 * ticks_per_second);
}

TEST_CASE("a tape gives back every step but those that wait") {
  const std::vector<Step> steps{
      {0, Act{63, Action::hold}}, {1, Join{"Cy", 2}}, {1, Act{0, Action::left}}, {9, Away{2}}};
  Tape tape;
  for (const Step& step : steps) {
    tape.add(step);
    tape.add({step.tick, Wait{}});
  }
  REQUIRE(tape.size() == steps.size());
  for (std::size_t i = 0; i < steps.size(); ++i) CHECK(Step{tape.tick_of(i), tape.deed_of(i)} == steps[i]);
}

}  // namespace interlace::test
