#include <algorithm>
#include <array>
#include <set>

#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {

TEST_CASE("the projector's round has the cup's round and the way in") {
  Rig rig;
  rig.script.urls = {"http://192.0.2.7:7777/"};
  View view = crowd(GENERATE(4, 12, 64), rules_of(Preset::versus));
  view.cup = Shared{Cup{.rounds = 5, .played = 1}};
  rig.join(view, {}, {});
  CHECK(rig.shows("Round 2 of 5"));
  CHECK(rig.shows("192.0.2.7:7777"));
}

TEST_CASE("at 1280 by 720 the projector's cells have 20 pixels, until the whole board is asked for") {
  const Preset preset = GENERATE(Preset::cargo, Preset::versus);
  const int seats = GENERATE(8, 20, 64);
  CAPTURE(keyword_of(preset), seats);
  Rig rig;
  rig.app().resize(1280, 720);
  View view = crowd(seats, rules_of(preset));
  // The director begins with those who are there.
  for (SeatView& seat : view.seats) seat.away = seat.seat > 4;
  rig.join(view, {}, {});
  // The leader always has a tag, which goes where its piece goes.
  const auto cell = [&] {
    std::array<float, 2> tops{};
    for (const int step : {0, 1}) {
      for (SeatView& seat : view.seats) {
        seat.score = seat.seat == 2 ? 1 : 0;
        seat.piece = Piece{.row = 10 + step, .col = view.lane(seat.seat).first};
      }
      rig.hear(view);
      rig.wait(1s);
      const auto texts = rig.texts();
      const auto tag = std::ranges::find(texts, "Seat 2", &Rig::Shown::text);
      REQUIRE(tag != texts.end());
      tops[step] = tag->area.y;
    }
    return tops[1] - tops[0];
  };
  CHECK(cell() >= 20);
  if (seats < 20) return;
  rig.tap({"Tab"});
  CHECK(rig.shows("Tab: Follow the action"));
  CHECK(cell() < 20);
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
