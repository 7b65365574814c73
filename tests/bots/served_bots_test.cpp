#include <csignal>
#include <future>

#include "proto/files/recording.hpp"
#include "server/bots/table_bots.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/tcp_client.hpp"

namespace interlace::test {

TEST_CASE("bots think on another thread, one view at a time, and the loop never waits for them") {
  View view = Game{Setup{{}, 1, {{0, "Bot"}}, {}}}.view();
  view.tick = 60;
  view.seats[0].strength = Strength::normal;
  std::promise<void> looked;
  std::vector<std::thread::id> thinkers;
  {
    Worker thread{4};
    TableBots bots{thread, [&, held = looked.get_future().share()](const std::vector<BotMove>&) {
                     held.wait();
                     thinkers.push_back(std::this_thread::get_id());
                   }};
    Feed feed;
    feed.publish(view, {});
    for (int look = 0; look < 3; ++look) bots.look(feed);
    looked.set_value();
  }
  REQUIRE(thinkers.size() == 1);
  CHECK(thinkers[0] != std::this_thread::get_id());
}

TEST_CASE("a server's bots are marked, are not host, and play each round") {
  const ServerProcess server{{"--bots", "2", "--seed", "1"}};
  TcpClient ana{server.port()};
  CHECK(ana.join({"Ana"}).seats == std::vector{2});
  CHECK(ana.view().host == 2);
  CHECK(ana.view().seats[0].bot);
  for (int round = 0; round < 2; ++round) {
    ana.send(Start{});
    // Untouched, no piece would land for 15 seconds.
    const View& view = ana.await_view([](const View& it) {
      const auto floor = it.board.row(it.board.height() - 1);
      return std::ranges::count(floor, std::optional{0}, owner_of) > 0 &&
             std::ranges::count(floor, std::optional{1}, owner_of) > 0;
    });
    CHECK(view.tick < 14 * ticks_per_second);
    ana.send(Reset{});
    ana.sync();
  }
}

TEST_CASE("examples/bot.py joins a server and clears rows") {
  ServerProcess server{{"--seed", "1", "--password", "open"}};
  TcpClient spectator{server.port()};
  spectator.join(Hello{.password = "open"});
  const std::string script = INTERLACE_SOURCE_DIR "/examples/bot.py";
  Process bot{{"python3", script, server.address(), "--password", "open", "--pause", "0.005"}};
  const View& view =
      spectator.await_view([](const View& it) { return it.lines >= 3 || it.phase == Phase::over; });
  CHECK(view.lines >= 3);
  server.signal(SIGTERM);
  CHECK(bot.wait() == 0);
  CHECK(bot.err().empty());
}

}  // namespace interlace::test
