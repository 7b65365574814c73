#include "proto/wire/client_codec.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/replay.hpp"

namespace interlace::test {

TEST_CASE("a round goes from the lobby to its end and back") {
  PretendServer server{{.rules = {.time_limit_ticks = 120}}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  bo.forget();
  bo.send(Reset{});
  bo.send(Pause{});
  CHECK(bo.lines().empty());

  bo.send(Start{});
  ana.send(Start{});
  CHECK(bo.types() == Strings{"snapshot"});
  bo.play(Action::drop);
  bo.send(Reset{});
  CHECK(bo.view().phase == Phase::playing);
  server.pass(3s);
  CHECK(bo.view().phase == Phase::over);
  CHECK(bo.view().tick == 120);
  CHECK(bo.types().back() == "snapshot");
  CHECK(bo.seat(1).tally.value_or(Tally{}).pieces == 1);
  CHECK(replayed(server.recording()) == round_text(bo.view()));
  CHECK(std::get<RoundEnded>(server.records().back()).view.phase == Phase::over);

  bo.send(Start{});
  CHECK(bo.view().phase == Phase::over);
  server.pass(3s);
  bo.send(Reset{});
  CHECK(ana.view().phase == Phase::lobby);
  CHECK(ana.view().board == Board{20, 30});
  CHECK(ana.seat(1).state == SeatState::waiting);
  CHECK(bo.take_errors().empty());
}

TEST_CASE("start with no seats does nothing") {
  PretendServer server{{.admin_password = "master"}};
  Guest& admin = server.greet({.admin = "master"});
  admin.forget();
  admin.send(Start{});
  CHECK(admin.lines().empty());
}

TEST_CASE("the host's reset ends a running round, and clears the pause") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.send(Pause{});
  ana.send(Reset{});
  CHECK(ana.view().phase == Phase::lobby);
  CHECK(!ana.view().paused);
  CHECK(std::get<RoundEnded>(server.records().back()).view.phase == Phase::playing);
}

TEST_CASE("the clock runs at sixty ticks a second, and a tick by itself is no news") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.forget();
  server.pass(50s);
  CHECK(server.view().tick == 3000);
  CHECK(ana.lines().empty());
}

TEST_CASE("a countdown comes before the start and after a pause") {
  PretendServer server{{}, true};
  Guest& ana = server.join({"Ana"});
  const auto counts_down = [&] {
    const View before = server.view();
    for (const int left : {3, 2, 1}) {
      CHECK(ana.view().countdown == left);
      ana.play(Action::left);
      CHECK(round_text(server.view()) == round_text(before));
      server.pass(1s);
    }
    CHECK(ana.view().countdown == 0);
    server.pass(1s);
    CHECK(server.view().tick == before.tick + 60);
  };
  ana.send(Start{});
  counts_down();

  ana.send(Pause{true});
  CHECK(ana.view().paused);
  CHECK(ana.view().paused_by == "Ana");
  const View paused = server.view();
  ana.play(Action::drop);
  server.pass(10s);
  CHECK(server.view() == paused);
  ana.send(Pause{false});
  CHECK(!ana.view().paused_by);
  counts_down();

  ana.send(Reset{});
  ana.send(Configure{{.preset = Preset::original}});
  ana.send(Start{});
  CHECK(ana.view().running());
}

TEST_CASE("an action is answered at once, and the others hear within 4 ms") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana"});
  Guest& watcher = server.join({});
  ana.send(Start{});
  server.pass(1s);
  ana.forget();
  watcher.forget();
  for (const std::int64_t seq : {7, 3, 3}) {
    ana.write(encode_client(Play{0, Action::down, seq}));
    CHECK(ana.seat(0).ack == seq);
  }
  CHECK(ana.types() == Strings(3, "update"));
  CHECK(watcher.lines().size() == 1);
  server.pass(4ms);
  CHECK(watcher.lines().size() == 2);
  CHECK(watcher.view() == ana.view());
}

TEST_CASE("an action is acknowledged in any phase, and ack and serial outlive the round") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  CHECK(ana.seat(0).serial == 0);
  ana.send(Play{0, Action::left, 5});
  CHECK(ana.seat(0).ack == 5);
  ana.forget();
  ana.play(Action::left);
  CHECK(ana.lines() == Strings{R"({"type":"update","tick":0})"});

  ana.send(Start{});
  CHECK(ana.seat(0).serial == 1);
  ana.play(Action::hold);
  CHECK(ana.seat(0).serial == 2);
  CHECK(!ana.seat(0).can_hold);
  ana.send(Reset{});
  CHECK(ana.seat(0).serial == 2);
  ana.send(Start{});
  CHECK(ana.seat(0).serial == 3);
  CHECK(ana.seat(0).ack == 5);
}

TEST_CASE("a drop meant for a piece that has locked spares the next") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.send(Play{0, Action::drop, 1, 1});
  const Board board = ana.view().board;
  ana.send(Play{0, Action::drop, 2, 1});
  CHECK(ana.seat(0).ack == 2);
  CHECK(ana.view().board == board);
  ana.send(Play{0, Action::drop, 3, 2});
  CHECK(ana.view().board != board);
}

TEST_CASE("everyone hears each push and each refusal once") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana", "Bo"});
  const Guest& whole = server.greet({.updates = false});
  ana.send(Start{});
  for (int i = 0; i < 20; ++i) ana.play(Action::right);
  const auto events_of = [](const Guest& guest) {
    std::vector<Event> events;
    for (const State& state : guest.heard<State>())
      events.insert(events.end(), state.events.begin(), state.events.end());
    return events;
  };
  const auto events = events_of(ana);
  REQUIRE(!events.empty());
  CHECK(events.front() == Event{Pushed{0, Action::right, {1}}});
  CHECK(events.back() == Event{Blocked{0, Action::right, {1}}});
  CHECK(events_of(whole) == events);
  CHECK(std::ranges::count(whole.types(), "update") == 0);
  CHECK(events_of(server.join({})).empty());
}

TEST_CASE("a pong keeps its id, and follows the answers to all that came before") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  server.join({"Bo"});
  ana.forget();
  ana.write(encode_client(Ready{0}) + "?\n" + encode_client(Play{0}) + encode_client(Rename{0, "Di"}) +
            encode_client(Ping{"波"}));
  CHECK(ana.types() == Strings{"update", "error", "update", "update", "pong"});
  for (const std::string id : {"-1", "18446744073709551615", "\"\""}) {
    ana.say(R"({"type":"ping","id":)" + id + "}");
    CHECK(ana.lines().back() == R"({"type":"pong","id":)" + id + "}");
  }
}

TEST_CASE("at shutdown the last state is the one that the recording ends on") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& silent = server.connect();
  ana.send(Start{});
  ana.play(Action::drop);
  server.pass(1234ms);
  server.hub().with_room(server.now(), [](Room& room) { room.shut_down(); });
  CHECK(replayed(server.recording()) == round_text(ana.view()));
  CHECK(ana.take_errors() == "shutdown!");
  CHECK(silent.types() == Strings{"error"});
  const std::size_t records = server.records().size();
  server.sleep(1s);
  server.pass(1s);
  CHECK(server.records().size() == records);
  CHECK(!server.hub().next_wake());
}

TEST_CASE("a machine that slept wakes paused, with no burst of ticks and no time-outs") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  ana.send(Start{});
  ana.send(Ping{"a"});
  bo.break_off();
  const int tick = server.view().tick;

  SECTION("for an hour") {
    server.sleep(1h);
    CHECK(ana.view().paused);
    CHECK(server.view().tick == tick);
    server.pass(5s);
    CHECK(!ana.closed());
    CHECK(server.resume(bo).welcome().seats == Seats{1});
    ana.send(Pause{false});
    server.pass(1s);
    CHECK(server.view().tick == tick + 60);
  }
  SECTION("but a short stall is only skipped") {
    server.sleep(1s);
    CHECK(!ana.view().paused);
    CHECK(server.view().tick <= tick + 1);
  }
}

TEST_CASE("an empty server asks for no wake-up") {
  PretendServer server;
  Guest& ana = server.join({"Ana"});
  ana.send(Start{});
  ana.send(Bye{});
  server.pass(1s);
  CHECK(!server.hub().next_wake());
}

}  // namespace interlace::test
