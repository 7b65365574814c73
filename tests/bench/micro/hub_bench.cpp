#include <benchmark/benchmark.h>

#include <deque>

#include "proto/wire/client_codec.hpp"
#include "server/hub/json_connection.hpp"
#include "tests/bench/action_mix.hpp"
#include "tests/bench/micro/allocations.hpp"

namespace interlace::bench {
namespace {

/// A server in play, less its sockets and its disk.
class Table {
 public:
  explicit Table(int players)
      : rooms_({.countdown = 0, .max_per_address = 0}, [this] { return random_.draw(); }, {}) {
    for (Seat seat = 0; seat < players; ++seat) {
      peers_.emplace_back(rooms_, [this, seat] { woken_.insert(seat); }).open("127.0.0.1", now_);
      send(seat, Hello{.players = {""}});
    }
    send(0, Start{});
  }

  /// One action, at the pace of 20 a second from each player.
  void act() {
    const auto players = static_cast<int>(peers_.size());
    now_ += Duration{50ms} / players;
    Hub& hub = rooms_.main();
    while (hub.next_wake().value_or(Time::max()) <= now_) hub.advance(*hub.next_wake());
    const Seat seat = random_.below(players);
    send(seat, Play{seat, restless_action(random_), ++seq_, std::nullopt});
    // Before any tower reaches the top.
    if (seq_ % (200 * players) == 0) {
      send(0, Reset{});
      send(0, Start{});
    }
  }

 private:
  void send(Seat from, const ClientMessage& message) {
    peers_[from].receive(encode_client(message), now_);
    for (const Seat seat : std::exchange(woken_, {})) {
      while (!peers_[seat].outgoing().empty()) peers_[seat].wrote(peers_[seat].outgoing().size());
    }
  }

  SplitMix random_{1};
  Rooms rooms_;
  std::deque<JsonConnection> peers_;
  SeatSet woken_;
  Time now_;
  std::int64_t seq_ = 0;
};

void serve_action(benchmark::State& state) {
  Table table{static_cast<int>(state.range(0))};
  const std::int64_t before = allocations();
  for ([[maybe_unused]] auto turn : state) table.act();
  state.counters["allocations"] = {static_cast<double>(allocations() - before),
                                   benchmark::Counter::kAvgIterations};
}
BENCHMARK(serve_action)->Arg(6)->Arg(max_seats);

}  // namespace
}  // namespace interlace::bench
