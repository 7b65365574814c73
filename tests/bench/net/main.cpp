#include <algorithm>
#include <iostream>

#include "proto/json/json_writer.hpp"
#include "proto/wire/address.hpp"
#include "tests/bench/net/load.hpp"
#include "tests/bench/net/relay.hpp"

namespace interlace::bench {
namespace {

constexpr const char* usage = R"(usage: bench-net relay
       bench-net load server|relay PORT SERVER_PID PLAYERS SPECTATORS ACTIONS_PER_SECOND SECONDS plain|paced|page)";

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
  if (words.size() == 1 && words[0] == "relay") {
    run_relay();
  } else if (words.size() == 9 && words[0] == "load") {
    std::cout << report(run_load({.port = static_cast<std::uint16_t>(number(2, {1, UINT16_MAX})),
                                  .server_process = number(3, {1, INT32_MAX}),
                                  .is_relay = words[1] == "relay",
                                  .is_paced = words[8] != "plain",
                                  .is_web = words[8] == "page",
                                  .players = number(4, {1, max_seats}),
                                  .spectators = number(5, {0, 192}),
                                  .actions_per_second = number(6, {1, 240}),
                                  .length = std::chrono::seconds{number(7, {1, 60})}}));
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
