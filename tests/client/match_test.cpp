#include "client/model/match.hpp"

#include "client/desktop/net/inbox.hpp"
#include "client/desktop/net/server_list.hpp"
#include "proto/wire/server_codec.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/picture.hpp"

namespace interlace::test {
namespace {

/// A match whose seat 0 is played here, against a server that answers only when told to.
struct Delayed {
  ScriptedLink::Script script;
  Game server;
  Match match{std::make_unique<ScriptedLink>(script), keyboard_players(1, {})};
  Time now = Time{} + 1h;

  explicit Delayed(const Picture& start, const Rules& rules = still_rules())
      : server(game_from(start, rules)) {
    script.news.emplace_back(Welcome{.seats = {0}});
    answer(0);
  }
  void play(Action action) { match.play({Layout::alone, action}, now); }
  void answer(std::int64_t ack, bool knows_rules = true) {
    View view = server.view();
    view.seats[0].ack = ack;
    view.knows_rules = knows_rules;
    script.show(view, {server.events().begin(), server.events().end()});
    match.update(now);
  }
  int col(Seat seat) const { return match.view().find(seat)->piece->col; }
  int true_col(Seat seat) const { return server.field().piece(seat).col; }
};

}  // namespace

TEST_CASE("a move and the pieces that it pushes show before the server has answered") {
  Delayed delayed{{".aabb...", ".aabb..."}};
  delayed.play(Action::right);
  delayed.play(Action::right);
  CHECK(delayed.col(0) == delayed.true_col(0) + 2);
  CHECK(delayed.col(1) == delayed.true_col(1) + 2);
  CHECK(delayed.match.take_happenings().events.size() == 2);

  delayed.server.apply(0, Action::right);
  delayed.answer(1);
  CHECK(delayed.col(1) == delayed.true_col(1) + 1);
  CHECK(delayed.match.take_happenings().events.empty());
}

TEST_CASE("when the server disagrees, the state is the server's") {
  Delayed delayed{{"aabb...", "aabb..."}};
  delayed.play(Action::right);
  delayed.server.apply(0, Action::right);
  delayed.server.apply(1, Action::left);
  delayed.answer(1);
  CHECK(delayed.col(0) == delayed.true_col(0));
  CHECK(delayed.col(1) == delayed.true_col(1));
  CHECK(delayed.match.take_happenings().events.back() == Event{Pushed{1, Action::left, {0}}});
}

TEST_CASE("under a setting that it does not know, the client plays on without predicting") {
  Delayed delayed{{".aa....", ".aa...."}};
  delayed.answer(0, false);
  delayed.play(Action::right);
  CHECK(delayed.col(0) == delayed.true_col(0));
  CHECK(delayed.script.all<Play>().size() == 1);
}

TEST_CASE("an action carries the serial of the piece that is shown, predicted or not") {
  Delayed delayed{{".aa....", ".aa...."}, Rules{}};
  delayed.play(Action::drop);
  delayed.play(Action::left);
  const auto sent = delayed.script.all<Play>();
  CHECK(*sent.at(1).serial == *sent.at(0).serial + 1);
}

TEST_CASE("a drop just after a piece has locked by itself does not hit the next") {
  Delayed delayed{{".aa....", ".aa...."}, Rules{}};
  delayed.server.apply(0, Action::drop);
  delayed.answer(0);
  while (delayed.server.serial(0) == 1) delayed.server.run_tick();
  delayed.answer(0);
  delayed.now += 100ms;
  delayed.play(Action::drop);
  CHECK(delayed.script.all<Play>().empty());
  delayed.now += 150ms;
  delayed.play(Action::drop);
  CHECK(delayed.script.all<Play>().size() == 1);

  delayed.server.apply(0, Action::drop);
  delayed.answer(1);
  delayed.play(Action::drop);
  CHECK(delayed.script.all<Play>().size() == 2);
}

TEST_CASE("news that the window does not take stays small, and keeps the welcome and the last state") {
  Inbox inbox;
  inbox.put(Welcome{});
  for (int tick = 1; tick <= 2000; ++tick) {
    inbox.put(State{std::make_shared<const View>(View{{.tick = tick}}), {}});
    inbox.put(Chat{"a", "b", {}});
  }
  for (int line = 0; line < 1000; ++line) inbox.put(Chat{"a", "b", {}});
  const std::vector<News> news = inbox.take();
  CHECK(news.size() == 256);
  CHECK(std::holds_alternative<Welcome>(std::get<ServerMessage>(news[0])));
  CHECK(std::get<State>(std::get<ServerMessage>(news[1])).view->tick == 2000);
}

TEST_CASE("what a server sends piles up nowhere") {
  Delayed delayed{{".aa....", ".aa...."}};
  for (int line = 0; line < 200; ++line) {
    delayed.script.news.emplace_back(Chat{"a", "b"});
    delayed.script.news.emplace_back(Error{"new_code", std::to_string(line)});
    delayed.script.show(delayed.server.view(), std::vector<Event>(200, WentOut{0}));
  }
  delayed.match.update(delayed.now);
  const Happenings happenings = delayed.match.take_happenings();
  CHECK(delayed.match.chat().size() == 50);
  CHECK(happenings.events.size() == 512);
  CHECK(happenings.refusals.size() == 3);
  CHECK(happenings.refusals.back().message == "199");

  Prediction prediction;
  for (int action = 0; action < 1000; ++action) prediction.play(0, Action::left);
  CHECK(prediction.pending() == 240);
}

TEST_CASE("a warning before the welcome leaves the players their keys") {
  ScriptedLink::Script script;
  Match match{std::make_unique<ScriptedLink>(script), keyboard_players(2, {"Left", "Right"})};
  script.news = {Error{std::string{error_code::disk}, "The disk is full."}, Welcome{.seats = {0, 1}}};
  match.update({});
  CHECK(match.lineup().with_layout(Layout::wasd)->seat == 0);
  CHECK(match.lineup().with_layout(Layout::wasd)->name == "Left");
  CHECK(match.lineup().with_layout(Layout::arrows)->seat == 1);
}

TEST_CASE("seats that come back after a crash follow the keyboard from left to right") {
  Lineup lineup{keyboard_players(1, {})};
  lineup.welcome({3, 5});
  CHECK(lineup.with_layout(Layout::wasd)->seat == 3);
  CHECK(lineup.with_layout(Layout::arrows)->seat == 5);
}

TEST_CASE("a server is listed once, for as long as it answers") {
  ServerList list;
  const std::string answer = encode_server(ServerInfo{.id = "one", .name = "Den\x1b[2J"});
  list.hear(answer, "192.0.2.1", Time{}, Time{} + 3ms);
  list.hear(answer, "198.51.100.1", Time{}, Time{} + 4ms);
  list.hear(R"({"type":"server"})", "192.0.2.9", Time{}, Time{});
  REQUIRE(list.servers().size() == 1);
  CHECK(list.servers()[0].address.host == "192.0.2.1");
  CHECK(list.servers()[0].info.name == "Den[2J");
  CHECK(list.servers()[0].ping == 3ms);
  list.hear(encode_server(ServerInfo{.id = "two", .name = "Attic"}), "192.0.2.2", Time{}, Time{});
  CHECK(list.servers()[0].info.name == "Attic");
  list.forget_silent(Time{} + 4s);
  CHECK(list.servers().empty());
}

}  // namespace interlace::test
