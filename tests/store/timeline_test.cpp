#include "proto/files/timeline.hpp"

#include <algorithm>
#include <sstream>

#include "proto/files/highlights.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// Every kind of step, several in one tick, and a long silence; with the view that each tick ends with.
struct WatchedRound {
  std::string text;
  std::vector<View> views;
  std::vector<Event> events;  // after tick 0

  WatchedRound() {
    const Setup setup{{}, 5, {{0, "Ana"}, {1, "Bo"}}, {}};
    const std::map<int, Deed> rare{{0, Join{"Cy", {}}}, {600, Away{1}}, {700, Back{1}}, {1200, Leave{2}}};
    text = encode_header(setup);
    Game game{setup};
    SplitMix random{1};
    for (int tick = 0; tick <= 2500; ++tick) {
      const auto note_events = [&] {
        if (tick > 0) events.insert(events.end(), game.events().begin(), game.events().end());
      };
      const auto take = [&](const Deed& deed) {
        text += encode_step({tick, deed});
        game.apply(deed);
        note_events();
      };
      game.run_until(tick);
      note_events();
      if (rare.contains(tick)) take(rare.at(tick));
      while (tick <= 1200 && random.below(8) == 0)
        take(Act{random.below(2), static_cast<Action>(random.below(8))});
      views.push_back(game.view());
    }
    text += encode_step({game.tick(), Wait{}});
  }
};

Timeline timeline_of(const std::string& text) {
  std::istringstream in{text};
  return Timeline{in, "t"};
}

}  // namespace

TEST_CASE("a timeline shows at each tick what the round showed, however it gets there") {
  const WatchedRound round;
  Timeline timeline = timeline_of(round.text);
  REQUIRE(timeline.length() == 2500);
  CHECK(timeline.view() == round.views[0]);
  for (const int tick : {2500, 599, 600, 601, 600, 1200, 1199, 2400, 1801, 0, 1, 699, 700}) {
    CAPTURE(tick);
    timeline.seek(tick);
    CHECK(timeline.view() == round.views[tick]);
  }
  timeline.seek(-5);
  std::vector<Event> events;
  while (!timeline.at_end()) {
    for (const Event& event : timeline.advance(7)) events.push_back(event);
  }
  CHECK(events == round.events);
  CHECK(timeline.advance(std::numeric_limits<int>::max()).empty());
  timeline.seek(9999);
  CHECK(timeline.view() == round.views.back());
}

TEST_CASE("a timeline ends where its round is over") {
  Timeline timeline = timeline_of(R"({"format": 1, "rules": {"time_limit_ticks": 50}, "players": ["a\u0007"]}
                                     {"tick": 50, "leave": 0} {"tick": 90, "leave": 5})");
  CHECK(timeline.length() == 50);
  timeline.seek(90);
  CHECK(timeline.view().phase == Phase::over);
  CHECK(timeline.view().seats.at(0).name == "a");
}

TEST_CASE("a timeline warns of a cut, and refuses a broken or missing file") {
  const std::string start = "{\"format\": 1, \"players\": [\"a\"]}\n{\"tick\": 9}\n";
  const Timeline cut = timeline_of(start + "{\"tick\": 1");
  CHECK(cut.length() == 9);
  CHECK(cut.warning());
  CHECK_FALSE(timeline_of(start).warning());
  CHECK_THROWS_WITH(timeline_of(start + "{\"tick\": 1}"), "t:3: the tick goes down, from 9 to 1");
  CHECK_THROWS_AS(Timeline{INTERLACE_SOURCE_DIR "/no such file"}, FileError);
}

TEST_CASE("a long timeline thins out its checkpoints, and still shows each tick rightly") {
  // Whoever is away gets no piece, so this round goes on.
  const Setup setup{{}, 5, {{0, "Ana"}}, {}};
  const std::vector<Step> steps{
      {0, Away{0}}, {600'000, Join{"B\u200Bo", 1}}, {601'200, Leave{1}}, {700'000, Wait{}}};
  std::string text = encode_header(setup);
  for (const Step& step : steps) text += encode_step(step);
  Timeline timeline = timeline_of(text);
  REQUIRE(timeline.length() == 700'000);
  for (const int tick : {700'000, 601'199, 599'999, 601'200, 600'000, 1200}) {
    CAPTURE(tick);
    timeline.seek(tick);
    CHECK(timeline.tick() == tick);
    CHECK(timeline.view().seats.back().name == (tick >= 600'000 && tick < 601'200 ? "Bo" : "Ana"));
  }
}

TEST_CASE("a timeline tells how far it has read, and can be stopped within one long step") {
  std::istringstream in{R"({"format": 1, "players": ["a"]} {"tick": 0, "away": 0} {"tick": 100000})"};
  std::vector<float> shares;
  const auto until_nearly_done = [&](float share) { return shares.emplace_back(share) < 0.95F; };
  CHECK_THROWS_AS(Timeline(in, "t", until_nearly_done), Timeline::Stopped);
  CHECK(shares.size() > 50);
  CHECK(std::ranges::is_sorted(shares));
  CHECK(shares.back() < 0.97F);
}

TEST_CASE("the README's recording has its chain push, and then its four rows") {
  Timeline timeline{std::filesystem::path{INTERLACE_SOURCE_DIR "/examples/chain.jsonl"}};
  const Highlight push = find_highlights(timeline, {0, 180}).best;
  CHECK(push.kind == Feat::chain);
  CHECK(push.count == 3);
  const Highlight clear = find_highlights(timeline, {180, timeline.length()}).best;
  CHECK(clear.name == "Di");
  CHECK(clear.count == 4);
  CHECK(timeline.tick() == 180);
}

}  // namespace interlace::test
