#include <algorithm>

#include "proto/wire/client_codec.hpp"
#include "tests/server/pretend_server.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

void wiggle(Guest& player, int times) {
  for (int i = 0; i < times; ++i) player.play(i % 2 == 0 ? Action::left : Action::right);
}

}  // namespace

TEST_CASE("news comes no more often than a client asks, and the last of it is not left out") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana"});
  Guest& phone = server.greet({.players = {"Bo"}, .updates_per_second = 10});
  ana.send(Start{});
  CHECK(phone.view().phase == Phase::playing);
  phone.forget();
  ana.forget();
  for (int i = 0; i < 50; ++i) {
    ana.play(i % 3 == 0 ? Action::cw : Action::ccw);
    server.pass(16ms);
  }
  server.pass(100ms);
  CHECK(ana.lines().size() >= 50);
  CHECK(phone.lines().size() >= 10);
  CHECK(phone.lines().size() <= 11);
  CHECK(phone.seat(0) == ana.seat(0));
}

TEST_CASE("a client that asks for few updates is still answered at once") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& phone = server.greet({.players = {"Bo"}, .updates_per_second = 1});
  phone.send(Start{});
  for (std::int64_t seq = 1; seq <= 5; ++seq) {
    phone.write(encode_client(Play{0, Action::left, seq}));
    CHECK(phone.seat(0).ack == seq);
  }
}

TEST_CASE("a flood of chat gives way to a player's moves, and drowns out neither players nor watchers") {
  PretendServer server{{.rules = slow_rules()}};
  Guest& ana = server.join({"Ana"});
  Guest& bo = server.join({"Bo"});
  const Guest& watcher = server.join({});
  std::vector<Guest*> crowd(14);
  std::ranges::generate(crowd, [&] { return &server.join({}); });
  for (Guest* spectator : crowd) spectator->stop_reading();
  ana.send(Start{});
  wiggle(ana, 2);
  ana.forget();
  for (int second = 0; second < 5; ++second) {
    for (Guest* spectator : crowd) {
      for (int line = 0; line < 4; ++line) spectator->write(encode_client(Say{std::string(200, 'x')}));
    }
    bo.send(Say{"left!"});
    server.pass(1s);
  }
  std::size_t bytes = 0;
  for (const std::string& line : ana.lines()) bytes += line.size();
  CHECK(bytes < 10'000);
  CHECK(std::ranges::count(ana.heard<Chat>(), "left!", &Chat::text) == 5);
  CHECK(watcher.heard<Chat>().size() == 5 * (14 * 4 + 1));
}

}  // namespace interlace::test
