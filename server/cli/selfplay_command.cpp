#include <iostream>

#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "server/cli/commands.hpp"

namespace interlace {

int selfplay(const Selfplay& round) {
  // Checked at every line, so that a closed pipe ends a long round at once.
  const auto check = [](const std::ostream& out) {
    if (!out) throw FileError{"standard output", "cannot be written"};
  };
  check(std::cout << encode_header(setup_of(round)));
  const View last = play_through(round, [&](const Step& step) { check(std::cout << encode_step(step)); });
  check(std::cout << encode_result(last.tick, result_of(last, true)) << std::flush);
  if (const auto& haul = last.haul) {
    std::cerr << "delivered " << haul->delivered << ", lost " << haul->lost;
    if (haul->stars) std::cerr << ", stars " << *haul->stars;
    std::cerr << '\n';
  }
  return 0;
}

}  // namespace interlace
