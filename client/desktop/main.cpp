#include "client/desktop/window.hpp"
#include "common/system/platform.hpp"
#include "common/system/utf8_path.hpp"
#include "server/cli/server_options.hpp"

namespace interlace {
namespace {

constexpr const char* examples = R"(With no command it opens the title screen.

Examples:
  interlace local --players 2
  interlace host --name "Club night" --preset versus --bots 2
  interlace join 192.168.1.20 --player Left --player Right
  interlace join 192.168.1.20 --spectate --fullscreen)";

Options player_options(Launch& launch) {
  Option count = number_option("--players", "N", "People at this keyboard, 1 to 4", {1, max_keyboard_players},
                               [&](std::int64_t number) { launch.players = static_cast<int>(number); });
  count.from_variable = false;
  const auto add_name = [&](const std::string& name) {
    launch.names.push_back(name);
    if (std::ssize(launch.names) > max_keyboard_players) throw UsageError{"is given for more than 4 people"};
  };
  return {count,
          {.name = "--player",
           .value = "NAME",
           .help = "A name for each, from the left of the keyboard",
           .set = add_name,
           .from_variable = false,
           .repeats = true}};
}

Option pick(const Options& options, std::string_view name) {
  return *std::ranges::find(options, name, &Option::name);
}

int run(std::span<char*> arguments) {
  // No option gives this, so it shows that none was given.
  constexpr int no_limit_given = -1;
  Launch launch;
  launch.server = default_server_config();
  launch.server.archive.replay_limit_mb = no_limit_given;
  launch.settings_file = platform::config_folder() / "settings.json";
  Destination destination;
  std::filesystem::path file;

  const auto window_with = [&](const std::function<ScreenPtr(App&)>& first) {
    return [&, first] {
      const int people = std::max(launch.players.value_or(1), static_cast<int>(launch.names.size()));
      check_options(launch.server, destination.spectate ? 0 : people);
      if (destination.spectate && (launch.players || !launch.names.empty())) {
        throw UsageError{"--spectate takes no seat, so it cannot go with --players or --player"};
      }
      launch.replay_limit_given = launch.server.archive.replay_limit_mb != no_limit_given;
      run_window(launch, first);
      return 0;
    };
  };

  const Options network = network_options(launch.server);
  const Options round = round_options(launch.server);
  const Options players = player_options(launch);
  const Options window{flag("--fullscreen", "Fill the screen", [&] { launch.fullscreen = true; })};
  // Any of the screens leads back to the title, and from there to the list of servers.
  const Options guest = window + Options{pick(network, "--no-discovery")};
  const Options spectate{flag("--spectate", "Watch without a seat", [&] { destination.spectate = true; })};
  const Options data = data_options(launch.server.archive);
  const Options address{
      argument("ADDRESS", "HOST or HOST:PORT; an IPv6 address with a port goes in brackets", true,
               [&](const std::string& text) { destination.address = parse_address(text); })};
  const Options passwords =
      password_options("--password", "The server's password", destination.password) +
      password_options("--admin-password", "To be the server's host", destination.admin_password);
  const Options path{argument("FILE", "A .jsonl file", true,
                              [&](const std::string& text) { file = platform::utf8_path(text); })};

  const Command program{"interlace", "Falling blocks on one shared board, where pieces push each other.",
                        players + window + round + network, window_with({}), examples};
  return run_command_line(
      program,
      {{"local", "Play at this keyboard, with no network", players + guest + round, window_with(local_match)},
       {"host", "Play, and let others join", players + spectate + window + round + network,
        window_with([&](App& app) { return hosted_match(app, app.server_config(), destination.spectate); })},
       {"join", "Join a game on another machine", address + players + spectate + passwords + guest + data,
        window_with([&](App& app) { return joined_match(app, destination); })},
       {"replay", "Watch a recording", path + guest + data,
        window_with([&](App& app) { return replay_screen(app, file); })},
       {"puzzle", "Play a puzzle", path + Options{pick(players, "--players")} + guest + data,
        window_with([&](App& app) { return puzzle_screen(app, file, launch.players.value_or(1)); })}},
      arguments);
}

}  // namespace
}  // namespace interlace

int main(int argc, char** argv) {
  return interlace::run({argv, static_cast<std::size_t>(argc)});
}
