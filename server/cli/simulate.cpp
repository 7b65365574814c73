#include <iostream>

#include "common/system/utf8_path.hpp"
#include "proto/files/recording.hpp"
#include "proto/json/json_file.hpp"
#include "proto/wire/view_write.hpp"
#include "server/cli/commands.hpp"

namespace interlace {
namespace {

int simulate_stream(std::istream& in, const std::string& name) {
  RecordingReader reader{in, name};
  Game game{reader.setup()};
  while (reader.play_next(game)) {
  }
  if (const auto& warning = reader.warning()) std::cerr << "interlace-server: " << *warning << '\n';
  if (!(std::cout << encode_state(game.view()) << std::flush))
    throw FileError{"standard output", "cannot be written"};
  return 0;
}

}  // namespace

int simulate(const std::string& file) {
  if (file == "-") {
    std::ios::sync_with_stdio(false);
    return simulate_stream(std::cin, "standard input");
  }
  std::ifstream in = open_to_read(platform::utf8_path(file));
  return simulate_stream(in, file);
}

}  // namespace interlace
