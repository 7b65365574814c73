#include "client/clip/film.hpp"
#include "client/desktop/clip_command.hpp"
#include "client/desktop/desktop_machine.hpp"
#include "client/desktop/fonts/system_typeface.hpp"
#include "client/desktop/system.hpp"
#include "client/desktop/window.hpp"
#include "common/system/platform.hpp"
#include "common/system/typed_path.hpp"
#include "proto/wire/room_code.hpp"
#include "server/cli/server_options.hpp"

namespace interlace {
namespace {

constexpr const char* examples = R"(With no command it opens the title screen.

Examples:
  interlace local --players 2
  interlace host --name "Club night" --preset versus --bots 2
  interlace join 192.168.1.20 --player Left --player Right
  interlace join 192.168.1.20 --spectate --fullscreen
  interlace clip round.jsonl best.gif)";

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

/// Has `--replay-limit` say that it was given, since it then beats the setting.
Options noting_replay_limit(Options options, const ArchiveConfig& archive, Launch& launch) {
  Option& limit = *std::ranges::find(options, "--replay-limit", &Option::name);
  limit.set = [&, set = limit.set](const std::string& text) {
    set(text);
    launch.replay_limit_mb = archive.replay_limit_mb;
  };
  return options;
}

int run(std::span<char*> arguments) {
  Launch launch{.config_folder = platform::config_folder()};
  ServerConfig server = default_server_config();
  Destination destination;
  std::filesystem::path file;

  const auto window_with = [&](const std::function<ScreenPtr(App&)>& first) {
    return [&, first] {
      check_options(server, destination.spectate ? 0 : launch.people());
      if (destination.spectate && (launch.players || !launch.names.empty())) {
        throw UsageError{"--spectate takes no seat, so it cannot go with --players or --player"};
      }
      launch.names_rules = server.room.rules_chosen;
      DesktopMachine machine{server, launch.config_folder, launch.names};
      machine.film = [](ClipOrder& order) { return film(order, *system_typeface()).gif; };
      machine.browse = platform::open_in_browser;
      run_window(launch, machine, first);
      return 0;
    };
  };

  const Options network = network_options(server);
  const Options round = noting_replay_limit(round_options(server), server.archive, launch);
  const Options players = player_options(launch);
  const Options window{flag("--fullscreen", "Fill the screen", [&] { launch.fullscreen = true; })};
  // Any of the screens leads back to the title, and from there to the list of servers.
  const Options guest = window + Options{pick(network, "--no-discovery")};
  const Options spectate{flag("--spectate", "Watch without a seat", [&] { destination.spectate = true; })};
  const Options data = noting_replay_limit(data_options(server.archive), server.archive, launch);
  const Options address{
      argument("ADDRESS", "HOST or HOST:PORT, and for a room /r/CODE; IPv6 with a port goes in brackets",
               true, [&](const std::string& text) {
                 destination.address = parse_address(text);
                 destination.room = room_in_address(text);
               })};
  const Options passwords =
      password_options("--password", "The server's password", destination.password) +
      password_options("--admin-password", "To be the server's host", destination.admin_password);
  const Options path{
      argument("FILE", "A .jsonl file", true, [&](const std::string& text) { file = typed_path(text); })};

  const Command program{"interlace", "Falling blocks on one shared board, where pieces push each other.",
                        players + window + round + network, window_with({}), examples};
  return run_command_line(
      program,
      {{"local", "Play here, with no network until the lobby lets phones join",
        players + window + round + network, window_with([](App& app) { return local_match(app); })},
       {"host", "Play, and let others join", players + spectate + window + round + network,
        window_with([&](App& app) {
          return hosted_match(app, app.machine().usual_hosting(), destination.spectate);
        })},
       {"join", "Join a game on another machine", address + players + spectate + passwords + guest + data,
        window_with([&](App& app) { return joined_match(app, destination); })},
       {"replay", "Watch a recording", path + guest + data,
        window_with([&](App& app) { return replay_screen(app, file); })},
       clip_command(),
       {"puzzle", "Play a puzzle", path + Options{pick(players, "--players")} + guest + data,
        window_with([&](App& app) { return puzzle_screen(app, file, launch.players.value_or(1)); })}},
      arguments);
}

}  // namespace
}  // namespace interlace

int main(int argc, char** argv) {
  return interlace::run({argv, static_cast<std::size_t>(argc)});
}
