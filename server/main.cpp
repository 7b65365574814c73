#include "common/base/typed.hpp"
#include "common/system/platform.hpp"
#include "proto/json/json_value.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/server_options.hpp"

namespace interlace {
namespace {

constexpr const char* examples = R"(Each option also reads a variable: --max-players is INTERLACE_MAX_PLAYERS.

Examples:
  interlace-server --name "Club night" --preset versus
  interlace-server --port 27465 --bots 3 --password-file secret.txt
  interlace-server status 192.168.1.20
  interlace-server simulate round.jsonl
  interlace-server selfplay --bots 4 --seed 1 > round.jsonl)";

Strength parse_strength(const std::string& text) {
  const auto named = from_keyword<Strength>(folded(plainly_typed(text)));
  if (!named) throw UsageError{"must be easy, normal or hard, not " + in_quotes(text)};
  return *named;
}

Habit parse_habit(const std::string& text) {
  const auto named = from_keyword<Habit>(folded(plainly_typed(text)));
  if (!named)
    throw UsageError{"must be both, haul, stack, spoil, scatter, alone or novice, not " + in_quotes(text)};
  return *named;
}

Options selfplay_options(Selfplay& round) {
  Option bots = number_option("--bots", "N", "How many play", {1, max_seats},
                              [&](std::int64_t count) { round.bots = static_cast<int>(count); });
  bots.required = true;
  const Option strength{
      .name = "--strength",
      .value = "NAME",
      .help = "easy, normal (the default) or hard; several are dealt to the seats in turn",
      .set = [&](const std::string& text) { round.strengths.push_back(parse_strength(text)); },
      .repeats = true};
  const Option habit{
      .name = "--habit",
      .value = "NAME",
      .help = "both (the default), haul, stack, spoil, scatter, alone or novice; dealt in the same way",
      .set = [&](const std::string& text) { round.trial.habits.push_back(parse_habit(text)); },
      .repeats = true};
  const Option pace{"--pace", "NAME", "All act as often as bots of this strength",
                    [&](const std::string& text) { round.trial.pace = parse_strength(text); }};
  return {bots, strength, habit, pace,
          number_option("--ticks", "T", "Stop after this many, 60 to a second (default: 54000)",
                        {0, max_ticks}, [&](std::int64_t ticks) { round.ticks = static_cast<int>(ticks); })};
}

int run(std::span<char*> arguments) {
  ServerConfig config = default_server_config();
  config.room.max_rooms = 64;
  std::string admin_password;
  std::string file;
  bool prints_events = false;
  Selfplay round;
  std::optional<std::string> where;
  ListenConfig& listen = config.listen.emplace();

  const Command program{"interlace-server", "Holds rooms of Interlace for the players on a network.",
                        network_options(config) + rooms_options(config.room) + round_options(config),
                        [&] { return serve(config); }, examples};
  const Command simulate_command{
      "simulate",
      "Play a recording, and print the state after its last step",
      {flag("--events", "Print every event with its tick instead", [&] { prints_events = true; }),
       argument("FILE", "The recording, or - for standard input", true,
                [&](const std::string& it) { file = it; })},
      [&] { return simulate(file, prints_events); }};
  Option bound = bind_option(listen);
  bound.help = "Ask first here, if no address is given";
  Options admin = password_options(
      "--admin-password", "List every room, not only those that their hosts have listed", admin_password);
  // This server's password must not go to whichever other is asked.
  for (Option& option : admin) option.from_variable = false;
  const Command status_command{
      "status", "Print a server's name, phase, players and rooms; exit 0 if it answers",
      admin +
          Options{bound,
                  number_option("--port", "N", "The port, unless the address has one", {0, UINT16_MAX},
                                [&](std::int64_t port) { listen.port = static_cast<std::uint16_t>(port); }),
                  argument("ADDRESS", "HOST or HOST:PORT (default: this machine)", false,
                           [&](const std::string& it) {
                             parse_address(it);
                             where = it;
                           })},
      [&] {
        if (where) return status({parse_address(*where, listen.port)}, admin_password);
        std::vector<Address> here{{"127.0.0.1", listen.port}, {"::1", listen.port}};
        if (!listen.bind.empty()) here.insert(here.begin(), {listen.bind, listen.port});
        return status(here, admin_password);
      }};
  const Command selfplay_command{
      "selfplay", "Let bots play a round at full speed, and print its recording",
      selfplay_options(round) + rules_options(config.room), [&] {
        round.rules = config.room.rules;
        round.seed = config.room.seed.value_or(static_cast<std::uint32_t>(platform::random_bits()));
        return selfplay(round);
      }};
  const Command puzzle_command{
      "check-puzzle",
      "Play a puzzle's solution; exit 0 if it reaches the goal",
      {argument("FILE", "The puzzle", true, [&](const std::string& it) { file = it; })},
      [&] { return check_puzzle(file); }};
  const Command stage_command{"check-stage",
                              "Say what is wrong with a stage; exit 1 if it cannot be read or won",
                              {argument("FILE", "The stage, or a file with its link", true,
                                        [&](const std::string& it) { file = it; })},
                              [&] { return check_stage_file(file); }};
  return run_command_line(program,
                          {simulate_command, status_command, selfplay_command, puzzle_command, stage_command},
                          arguments);
}

}  // namespace
}  // namespace interlace

int main(int argc, char** argv) {
  return interlace::run({argv, static_cast<std::size_t>(argc)});
}
