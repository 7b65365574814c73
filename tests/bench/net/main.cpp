#include <algorithm>
#include <iostream>

#include "common/system/platform.hpp"
#include "proto/json/json_writer.hpp"
#include "proto/wire/address.hpp"
#include "tests/bench/net/arrivals.hpp"
#include "tests/bench/net/load.hpp"
#include "tests/bench/net/relay.hpp"

namespace interlace::bench {
namespace {

constexpr const char* usage = R"(usage: bench-net relay WIRE ROOM_SIZE
       bench-net load server|relay PORT SERVER_PID ROOMS PLAYERS BOTS SPECTATORS ACTIONS_PER_SECOND SECONDS WIRE ROUNDS
       bench-net arrive PORT PHONES
WIRE is plain, paced, web, or page, which is both.)";

Duration percentile(std::vector<Duration>& delays, int percent) {
  if (delays.empty()) return {};
  const auto place = delays.begin() + (std::ssize(delays) - 1) * percent / 100;
  std::ranges::nth_element(delays, place);
  return *place;
}

std::string report(LoadResult result) {
  JsonWriter out;
  out.object([&] {
    out.key("actions").number(std::ssize(result.to_sender));
    out.key("ack_median_ns").number(percentile(result.to_sender, 50).count());
    out.key("ack_p99_ns").number(percentile(result.to_sender, 99).count());
    out.key("others_p99_ns").number(percentile(result.to_others, 99).count());
    out.key("bytes").number(result.bytes);
    out.key("most_bytes").number(result.most_bytes);
    out.key("most_messages").number(result.most_messages);
    out.key("cpu_ns").number(result.server_cpu.count());
    out.key("elapsed_ns").number(result.elapsed.count());
    out.key("locks").number(result.locks);
    out.key("pushes").number(result.pushes);
    out.key("falling_at_end").number(result.falling_at_end);
  });
  return out.take_line();
}

void run_words(const std::vector<std::string>& words) {
  const auto number = [&](std::size_t index, Range range) {
    const auto value = parse_decimal(words[index], range);
    if (!value) throw std::runtime_error{usage};
    return static_cast<int>(*value);
  };
  const auto is_web = [&](std::size_t index) { return words[index] == "web" || words[index] == "page"; };
  const auto port = [&](std::size_t index) {
    return static_cast<std::uint16_t>(number(index, {1, UINT16_MAX}));
  };
  platform::allow_many_descriptors();
  if (words.size() == 3 && words[0] == "relay") {
    run_relay(is_web(1), number(2, {1, 256}));
  } else if (words.size() == 3 && words[0] == "arrive") {
    std::cout << run_arrivals(port(1), number(2, {1, max_hall_players}));
  } else if (words.size() == 12 && words[0] == "load") {
    std::cout << report(run_load({.port = port(2),
                                  .server_process = number(3, {1, INT32_MAX}),
                                  .is_relay = words[1] == "relay",
                                  .is_paced = words[10] == "paced" || words[10] == "page",
                                  .is_web = is_web(10),
                                  .rooms = number(4, {0, 1000}),
                                  .players = number(5, {1, max_seats}),
                                  .bots = number(6, {0, max_seats}),
                                  .spectators = number(7, {0, 192}),
                                  .actions_per_second = number(8, {1, 240}),
                                  .length = std::chrono::seconds{number(9, {1, 60})},
                                  .rounds = number(11, {1, 100})}));
  } else {
    throw std::runtime_error{usage};
  }
}

}  // namespace
}  // namespace interlace::bench

int main(int argc, char** argv) {
  try {
    interlace::bench::run_words({argv + 1, argv + argc});
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
