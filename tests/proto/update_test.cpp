#include <rapidcheck.h>

#include "proto/json/json_value.hpp"
#include "proto/wire/server_codec.hpp"
#include "proto/wire/view_read.hpp"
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

TEST_CASE("moments travel beside the events, and one of an unknown kind is passed over") {
  const View view = game_from({"a...."}).view();
  const std::vector<Moment> moments{{MomentKind::steal, 0, {7, 2}, 0, 1}, {MomentKind::level, {}, {5, 2}, 3}};
  const std::string update = encode_change(view, view, {}, moments);
  CHECK(update == R"({"type":"update","tick":0,"moments":[{"kind":"steal","count":0,"seat":0,"other":1,)"
                  R"("row":7,"col":2},{"kind":"level","count":3,"row":5,"col":2}]})"
                  "\n");
  Mirror mirror;
  CHECK(state_in(mirror, encode_snapshot(view, {}, moments)).moments == moments);
  CHECK(state_in(mirror, replaced(update, "steal", "gust")).moments == std::vector{moments[1]});
}

TEST_CASE("what a server says to show is printable, and speaks only of seats that are there") {
  Mirror mirror;
  mirror.decode(encode_snapshot(game_from({"a...."}).view(), {}));
  const auto view =
      state_in(mirror, R"({"type": "update", "game": null, "leader": 9, "outcome": {"headline":)"
                       R"( {"text": "a\nb"}, "details": {"text": ""}, "festive": true,)"
                       R"( "winners": [0, 9], "score": 1, "scorers": []}})")
          .view;
  CHECK(view->game);
  CHECK_FALSE(view->leader);
  CHECK(view->outcome->headline.english == "ab");
  CHECK(view->outcome->winners == SeatSet{0});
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

TEST_CASE("a server's line with nothing to show is refused, and leaves the view as it was") {
  const View view = game_from({"aa.b.", "#...."}).view();
  const std::string snapshot = encode_snapshot(view, {});
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"HTTP/1.1 400 Bad Request", "bad JSON"},
      {replaced(snapshot, R"("rows":[".....",)", R"("rows":["....",)"), "5 to 320 cells"},
      {replaced(snapshot, R"("seats")", R"("chairs")"), R"("seats" is missing)"},
      {replaced(snapshot, "[2,2]", "[2,5]"), "at least one shape"},
      {R"({"type": "welcome", "protocol": 1, "server": "", "seats": [1, 1], "resume": ""})",
       "different seats"}};

  Mirror mirror;
  CHECK_THROWS_WITH(mirror.decode(R"({"type": "update", "tick": 1})"), "an update came before any snapshot");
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

TEST_CASE("a client plays on through a value that it does not know, and stops predicting") {
  const View view = game_from({"aa.b.", "#...."}).view();
  View expected = view;
  expected.score = 5;
  expected.knows_rules = false;
  const auto lose_piece = [&](Seat seat) {
    expected.seats[seat].piece.reset();
    expected.seats[seat].state = SeatState::waiting;
  };
  std::string keys;
  SECTION("it is passed over") {
    keys = GENERATE(
        as<std::string>{}, R"("level": 0)", R"("phase": "podium")", R"("gone": [64])",
        R"("changed_cells": [[10, 0, "#"], 7])", R"("seats": [{"seat": 64}])", R"("seats": 3)",
        R"("seats": [{"seat": 1, "state": "frozen"}])", R"("seats": [{"seat": 1, "strength": "godlike"}])",
        R"("seats": [{"seat": 1, "next": ["a", "a", "a", "a", "a", "a"]}])",
        R"("crates": [{"id": 0, "piece": {"shape": "piano", "row": 0, "col": 0}, "dock": null, "handlers": []}])",
        R"("crates": [{"id": 0, "piece": {"shape": "box", "row": 8, "col": -2}, "dock": null, "handlers": []}])");
  }
  SECTION("a piece that cannot be there is dropped") {
    const auto piece = GENERATE(
        as<std::string>{}, "null", R"({"shape": "z", "row": 0, "col": 0})",
        R"({"shape": "b", "row": 59, "col": 0})", R"({"shape": "b", "row": -9, "col": 0})",
        R"({"shape": "b", "row": 6, "col": -1})", R"({"shape": "b", "row": 0, "col": 0, "rotation": 4})");
    keys = R"("seats": [{"seat": 1, "piece": )" + piece + "}]";
    lose_piece(1);
  }
  SECTION("an unknown cell is nobody's, and a run ends at the edge") {
    keys = R"("changed_cells": [[9, 3, "石*#"]])";
    expected.board.set({9, 3}, Tile::unowned);
    expected.board.set({9, 4}, Tile::unowned);
  }
  CAPTURE(keys);
  Mirror mirror;
  mirror.decode(encode_snapshot(view, {}));
  CHECK(*state_in(mirror, R"({"type": "update", "score": 5, )" + keys + "}").view == expected);
  CHECK(state_in(mirror, encode_snapshot(view, {})).view->knows_rules);
}

TEST_CASE("a client skips the awards that it cannot read, and keeps a bounded number") {
  Mirror mirror;
  mirror.decode(encode_snapshot(game_from({"a...."}).view(), {}));
  std::string list = R"({"kind": "juggler", "seat": 0, "count": 1, "place": 1},
                        {"kind": "bully", "seat": 0, "count": 0, "place": 1})";
  for (int i = 0; i < 100; ++i) list += R"(, {"kind": "chain", "seat": 0, "count": 3, "place": 2})";
  CHECK(state_in(mirror, R"({"type": "update", "awards": [)" + list + "]}").view->awards ==
        std::vector<Award>(max_awards - 2, {AwardKind::chain, 0, 3, 2}));
}

TEST_CASE("a client skips the events that it cannot read, and keeps a bounded number") {
  Mirror mirror;
  mirror.decode(encode_snapshot(game_from({"a...."}).view(), {}));
  const auto events_of = [&](const std::string& list) {
    return state_in(mirror, R"({"type": "update", "events": [)" + list + "]}").events;
  };
  const auto many = [](int count, const std::string& item) {
    std::string list;
    while (--count > 0) list += item + ",";
    return list + item;
  };
  CHECK(
      events_of(
          R"(3, {}, {"kind": "lock", "seat": -1}, {"kind": "push", "seat": 0, "action": "kick", "moved": []},
                     {"kind": "out", "seat": 0})") == std::vector<Event>{WentOut{0}});
  CHECK(events_of(R"({"kind": "clear", "section": 0, "rows": [)" + many(1000, "9,8,30") + "]}") ==
        std::vector<Event>{Cleared{0, {8, 9}}});
  CHECK(events_of(many(1000, R"({"kind": "lanes"})")).size() == most_events_read);
  CHECK(events_of(many(200, R"({"kind": "clear", "section": 0, "rows": [0, 1, 2, 3]})")).size() ==
        most_cleared_rows_read / 4);
}

TEST_CASE("a server's text cannot control a terminal") {
  CHECK(Mirror{}.decode(R"({"type": "chat", "from": "A\nna", "text": "\u001b[2Jhi"})") ==
        ServerMessage{Chat{"Ana", "[2Jhi", std::nullopt}});
}

}  // namespace interlace::test
