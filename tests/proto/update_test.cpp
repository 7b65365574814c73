#include <rapidcheck.h>

#include "proto/json/json_value.hpp"
#include "proto/wire/server_codec.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/proto/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_round.hpp"

namespace interlace::test {
namespace {

State state_in(Mirror& mirror, const std::string& line) {
  return std::get<State>(mirror.decode(line).value());
}

}  // namespace

TEST_CASE("a client that applies updates has the server's view, however many changes each one merges") {
  check_property(20, [](std::uint64_t seed) {
    RandomRound round{seed};
    SplitMix random{seed};
    Mirror mirror;
    View sent = round.game().view();
    RC_ASSERT(*state_in(mirror, encode_snapshot(sent, {})).view == sent);
    for (int updates = 0; updates < 40; ++updates) {
      std::vector<Event> events;
      round.play(random.below(10),
                 [&](const Step&) { std::ranges::copy(round.game().events(), std::back_inserter(events)); });
      const View now = round.game().view();
      const State state = state_in(mirror, encode_change(sent, now, events));
      RC_ASSERT(*state.view == now);
      RC_ASSERT(static_cast<bool>(state.events == events));
      sent = now;
    }
  });
}

TEST_CASE("an update holds only what changed") {
  Game game = game_from({"aa.b.", "1...."});
  const View start = game.view();
  CHECK(encode_change(start, start, {}) == R"({"type":"update","tick":0})"
                                           "\n");

  game.apply(Seat{1}, Action::right);
  CHECK(
      encode_change(start, game.view(), {}) ==
      R"({"type":"update","tick":0,"seats":[{"seat":1,"piece":{"shape":"b","row":6,"col":2,"rotation":0}}]})"
      "\n");

  game.apply(Leave{1});
  CHECK(encode_change(start, game.view(), {}) ==
        R"({"type":"update","tick":0,"changed_cells":[[9,0,"#"]],"gone":[1]})"
        "\n");
}

TEST_CASE("a change of phase, rules or size is sent as a snapshot") {
  const View before = game_from({"a...."}).view();
  View after = before;
  SECTION("phase") {
    after.phase = Phase::over;
  }
  SECTION("rules") {
    after.rules.hold = true;
  }
  SECTION("size") {
    after.board = Board{6, 10};
  }
  CHECK(encode_change(before, after, {}) == encode_snapshot(after, {}));
}

TEST_CASE("a server's bad line is refused, and leaves the view as it was") {
  const View view = game_from({"aa.b.", "#...."}).view();
  const std::string snapshot = encode_snapshot(view, {});
  const auto update = [](const std::string& keys) {
    return R"({"type": "update", "score": 5, )" + keys + "}";
  };
  const auto piece = [&](const std::string& keys) {
    return update(R"("seats": [{"seat": 1, "piece": {)" + keys + "}}]");
  };
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"HTTP/1.1 400 Bad Request", "bad JSON"},
      {update(R"("level": 0)"), "from 1 to 99"},
      {update(R"("changed_cells": [[9, 4, "##"]])"), "outside the board"},
      {update(R"("changed_cells": [[10, 0, "#"]])"), "outside the board"},
      {update(R"("changed_cells": [[8, 0, "#"]])"), "overlaps"},
      {update(R"("seats": [{"seat": 1, "next": ["a", "a", "a", "a", "a", "a"]}])"), "0 to 5"},
      {update(R"("gone": [64])"), "from 0 to 63"},
      {update(R"("seats": [{"seat": 2}])"), R"("name" is missing)"},
      {update(R"("seats": [{"seat": 1, "piece": null}])"), "exactly when it is falling"},
      {update(R"("events": [{"kind": "lock", "seat": -1}])"), "from 0 to 63"},
      {piece(R"("shape": "z", "row": 0, "col": 0)"), "one of a, b"},
      {piece(R"("shape": "b", "row": 59, "col": 0)"), "off the board"},
      {piece(R"("shape": "b", "row": 6, "col": -1)"), "overlaps"},
      {piece(R"("shape": "b", "row": 0, "col": 0, "rotation": 4)"), "from 0 to 3"},
      {replaced(snapshot, R"("#...."],"seats")", R"("#..."],"seats")"), "a row has 4 cells"},
      {replaced(snapshot, "[2,2]", "[2,5]"), "from 0 to 4"},
      {R"({"type": "welcome", "protocol": 1, "server": "", "seats": [1, 1], "resume": ""})",
       "different seats"}};

  Mirror mirror;
  CHECK_THROWS_WITH(mirror.decode(update(R"("tick": 1)")), "an update came before any snapshot");
  mirror.decode(snapshot);
  for (const auto& refusal : refusals) {
    std::string message = "it was accepted";
    try {
      mirror.decode(refusal.first);
    } catch (const BadValue& fault) {
      message = fault.what();
    }
    CAPTURE(refusal.first, message);
    CHECK(message.find(refusal.second) != std::string::npos);
    CHECK(*state_in(mirror, R"({"type": "update", "tick": 0})").view == view);
  }
}

TEST_CASE("a client bears what a newer server may add") {
  const std::string snapshot = encode_snapshot(game_from({"a...."}).view(), {});
  Mirror mirror;
  CHECK(!mirror.decode(R"({"type": "weather"})"));
  CHECK(state_in(mirror, replaced(snapshot, R"("tick")", R"("wind":3,"tick")")).view->knows_rules);
  CHECK(!state_in(mirror, replaced(snapshot, R"("height")", R"("wind":3,"height")")).view->knows_rules);
  const State state =
      state_in(mirror, R"({"type": "update", "events": [{"kind": "gust"}, {"kind": "out", "seat": 0}]})");
  CHECK(state.events == std::vector<Event>{WentOut{0}});
}

TEST_CASE("a server's text cannot control a terminal") {
  CHECK(Mirror{}.decode(R"({"type": "chat", "from": "A\nna", "text": "\u001b[2Jhi"})") ==
        ServerMessage{Chat{"Ana", "[2Jhi", std::nullopt}});
}

}  // namespace interlace::test
