#include <set>

#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("the projector's round names everyone in large letters, with the cup's round and the way in") {
  const int seats = GENERATE(4, 12, 40, 64);
  CAPTURE(seats);
  Rig rig;
  rig.app().resize(1920, 1080);
  rig.script.urls = {"http://192.0.2.7:7777/"};
  View view = crowd(seats, rules_of(Preset::versus));
  view.cup = Shared{Cup{.rounds = 5, .played = 1}};
  rig.join(view, {}, {});
  std::set<std::string> names;
  for (const auto& [text, area] : rig.texts()) {
    if (text.starts_with("Seat ") && area.h >= 22) names.insert(text);
  }
  CHECK(std::ssize(names) == seats);
  CHECK(rig.shows("Round 2 of 5"));
  CHECK(rig.shows("192.0.2.7:7777"));
}

TEST_CASE("the projector's scores come round to every player") {
  Rig rig;
  View view = crowd(40, rules_of(Preset::versus));
  for (SeatView& seat : view.seats) seat.score = 500 + seat.seat;
  rig.join(view, {}, {});
  std::set<std::string> scores;
  for (; view.tick < 60 * ticks_per_second; view.tick += 5 * ticks_per_second) {
    rig.hear(view);
    for (const auto& [text, area] : rig.texts()) {
      if (text.size() == 3 && text.starts_with('5')) scores.insert(text);
    }
    CHECK(rig.shows("539\nSeat 39"));
  }
  CHECK(scores.size() == 40);
}

TEST_CASE("the projector's feed tells who did what, no faster than it can be read") {
  Rig rig;
  const View view = crowd(12, rules_of(Preset::versus));
  rig.join(view, {}, {});
  for (Seat thief = 1; thief < 12; ++thief) {
    rig.script.show(view, {Stole{thief, 0}});
    rig.wait(110ms);
  }
  rig.wait(3s);
  CHECK(rig.shows("Steal\nSeat 11\nSteal\nSeat 1\n"));
  CHECK(std::ranges::count(rig.texts(), "Steal", &Rig::Shown::text) == 2);
}

TEST_CASE("gamepads at the projector get their next and held pieces, and the room keeps its screen") {
  Rig rig;
  const View view = crowd(GENERATE(4, 40), rules_of(Preset::versus));
  rig.script.urls = {"http://192.0.2.7:7777/"};
  View lobby = view;
  lobby.phase = Phase::lobby;
  rig.join(lobby, {}, {});
  rig.tap({"ButtonA"}, 0);
  rig.hear(Seated{{2}});
  rig.hear(view);
  CHECK(rig.shows("Hold\nNext\n"));
  CHECK(rig.shows("192.0.2.7:7777"));
}

}  // namespace interlace::test
