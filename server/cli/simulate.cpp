#include <iostream>

#include "common/system/utf8_path.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "proto/wire/view_write.hpp"
#include "server/cli/commands.hpp"

namespace interlace {
namespace {

int simulate_stream(std::istream& in, const std::string& name, bool prints_events) {
  RecordingReader reader{in, name};
  Game game{reader.setup()};
  const auto print_events = [&] {
    if (!prints_events) return;
    for (const Event& event : game.events())
      std::cout << encode_event(event, game.tick(), game.rules().pieces);
  };
  const auto run_up_to = [&](const Step& step) {
    while (prints_events && game.tick() < step.tick && !game.over()) {
      game.run_tick();
      print_events();
    }
  };
  for (print_events(); std::cout && reader.play_next(game, run_up_to);) print_events();
  if (const auto& warning = reader.warning()) std::cerr << "interlace-server: " << *warning << '\n';
  if (!prints_events) std::cout << encode_state(game.view());
  if (!(std::cout << std::flush)) throw FileError{"standard output", "cannot be written"};
  return 0;
}

}  // namespace

int simulate(const std::string& file, bool prints_events) {
  if (file == "-") {
    std::ios::sync_with_stdio(false);
    return simulate_stream(std::cin, "standard input", prints_events);
  }
  std::ifstream in = open_to_read(platform::utf8_path(file));
  return simulate_stream(in, file, prints_events);
}

}  // namespace interlace
