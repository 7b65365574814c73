#include "server/cli/commands.hpp"
#include "server/cli/server_options.hpp"

namespace interlace {
namespace {

constexpr const char* examples = R"(Each option also reads a variable: --max-players is INTERLACE_MAX_PLAYERS.

Examples:
  interlace-server --name "Club night" --preset versus
  interlace-server --port 27465 --bots 3 --password-file secret.txt
  interlace-server status 192.168.1.20
  interlace-server simulate round.jsonl)";

int run(std::span<char*> arguments) {
  ServerConfig config = default_server_config();
  std::string file;
  std::optional<std::string> where;
  ListenConfig& listen = config.listen.emplace();

  const Command program{"interlace-server", "Holds one board of Interlace for the players on a network.",
                        network_options(config) + round_options(config), [&] { return serve(config); },
                        examples};
  const Command simulate_command{"simulate",
                                 "Play a recording, and print the state after its last step",
                                 {argument("FILE", "The recording, or - for standard input", true,
                                           [&](const std::string& it) { file = it; })},
                                 [&] { return simulate(file); }};
  const Command status_command{
      "status",
      "Print a server's name, phase and players; exit 0 if it answers",
      {number_option("--port", "N", "The port, unless the address has one", {0, UINT16_MAX},
                     [&](std::int64_t port) { listen.port = static_cast<std::uint16_t>(port); }),
       argument("ADDRESS", "HOST or HOST:PORT (default: this machine)", false,
                [&](const std::string& it) {
                  parse_address(it);
                  where = it;
                })},
      [&] {
        return where ? status({parse_address(*where, listen.port)})
                     : status({{"127.0.0.1", listen.port}, {"::1", listen.port}});
      }};
  return run_command_line(program, {simulate_command, status_command}, arguments);
}

}  // namespace
}  // namespace interlace

int main(int argc, char** argv) {
  return interlace::run({argv, static_cast<std::size_t>(argc)});
}
