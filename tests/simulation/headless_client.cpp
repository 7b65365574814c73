// The real client's links and prediction, without a window.
//
//   headless-client ADDRESS[/r/CODE] PLAYERS SPECTATORS [churn]
//     Each has a connection of its own, and each player presses two keys a second. With `churn`, every second
//     one of them leaves and another comes. At SIGTERM it prints a line of JSON for each.
//   headless-client find COUNT
//     Looks for servers until it has found that many and asked once more, and prints them.

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <iostream>
#include <thread>

#include "client/desktop/net/finder.hpp"
#include "client/desktop/net/remote_link.hpp"
#include "common/base/text.hpp"
#include "common/game/split_mix.hpp"
#include "common/system/platform.hpp"
#include "proto/wire/room_code.hpp"
#include "proto/wire/view_write.hpp"
#include "tests/simulation/model_client.hpp"

namespace interlace::test {
namespace {

constexpr int frames_per_second = 20;
std::atomic<bool> stopping = false;

struct Visitor {
  Hello hello;
  std::unique_ptr<RemoteLink> link;
  ModelClient model;
  std::int64_t actions = 0;
  std::vector<std::int64_t> pings_ms;

  void run_frame(SplitMix& random) {
    for (const News& news : link->take_news()) {
      model.hear(news);
      if (const auto* trouble = std::get_if<Trouble>(&news)) {
        std::cerr << "a client gave up, for cause " << static_cast<int>(trouble->cause) << ": "
                  << trouble->error.message << '\n';
      }
      if (const auto* latency = std::get_if<Latency>(&news)) pings_ms.push_back(latency->round_trip / 1ms);
    }
    if (!model.connected || model.seats.empty() || !model.prediction.confirmed().running()) return;
    if (random.below(frames_per_second / 2) != 0) return;
    const auto action = random.below(20) == 0 ? Action::drop : static_cast<Action>(random.below(6));
    link->send(model.prediction.play(model.seats[0], action).message);
    ++actions;
  }

  void report() const {
    std::string pings;
    for (const std::int64_t ping : pings_ms) pings += (pings.empty() ? "" : ",") + std::to_string(ping);
    std::cout
        << fmt::format(
               R"({{"room":"{}","table":{},"connected":{},"welcomes":{},"seat_changes":{},"actions":{},)"
               R"("pings":[{}],"state":{}}})",
               model.room, model.table, model.connected, model.welcomes, model.seat_changes, actions, pings,
               trimmed(encode_state(model.prediction.shown())))
        << '\n';
  }
};

int play(const std::string& place, int players, int spectators, bool churn) {
  const Address address = parse_address(place);
  static_cast<void>(std::signal(SIGTERM, [](int /*signal*/) { stopping = true; }));
  SplitMix random{platform::random_bits()};
  std::vector<Visitor> visitors(players + spectators);
  for (Visitor& visitor : visitors) {
    if (players-- > 0) visitor.hello.players = {"Guest"};
    if (const std::string room = room_in_address(place); !room.empty()) visitor.hello.room = room;
    visitor.link = std::make_unique<RemoteLink>(address, visitor.hello);
  }
  Visitor* absent = nullptr;
  for (std::int64_t frame = 1; !stopping; ++frame) {
    for (Visitor& visitor : visitors) {
      if (visitor.link) visitor.run_frame(random);
    }
    std::this_thread::sleep_for(Duration{1s} / frames_per_second);
    if (!churn || frame % frames_per_second != 0) continue;
    if (absent != nullptr) absent->link = std::make_unique<RemoteLink>(address, absent->hello);
    absent = &visitors[random.below(static_cast<int>(visitors.size()))];
    // After the end a leaver's seat stays taken, and in a pause the states are about to be compared.
    if (absent->model.prediction.confirmed().running()) {
      absent->link.reset();
      absent->model = {};
    } else {
      absent = nullptr;
    }
  }
  for (const Visitor& visitor : visitors) visitor.report();
  std::cout.flush();
  return 0;
}

int find_servers(std::size_t count) {
  const Finder finder;
  const Time end = platform::now() + 30s;
  while (finder.servers().size() < count && platform::now() < end) std::this_thread::sleep_for(10ms);
  const Time found = platform::now();
  const auto asked_again = [&](const FoundServer& server) { return server.heard > found; };
  while (!std::ranges::all_of(finder.servers(), asked_again) && platform::now() < end)
    std::this_thread::sleep_for(10ms);
  for (const FoundServer& server : finder.servers())
    std::cout << server.info.name << ' ' << with_port(server.address) << '\n';
  return 0;
}

}  // namespace
}  // namespace interlace::test

int main(int argc, char** argv) {
  using interlace::test::find_servers;
  using interlace::test::play;
  const std::vector<std::string> words{argv + 1, argv + argc};
  if (words.size() == 2 && words[0] == "find") return find_servers(std::stoul(words[1]));
  if (words.size() >= 3) {
    return play(words[0], std::stoi(words[1]), std::stoi(words[2]), words.back() == "churn");
  }
  std::cerr << "usage: headless-client ADDRESS PLAYERS SPECTATORS [churn] | find COUNT\n";
  return 2;
}
