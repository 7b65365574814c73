#include "server/cli/server_options.hpp"

#include <fmt/format.h>

#include "common/base/text.hpp"
#include "common/base/typed.hpp"
#include "common/game/catalogue.hpp"
#include "common/system/platform.hpp"
#include "common/system/typed_path.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/text_source.hpp"
#include "proto/wire/room_code.hpp"
#include "server/web/web_address.hpp"

namespace interlace {
namespace {

constexpr std::int64_t day = std::int64_t{24} * 60 * 60;

template <class T>
auto into(T& target) {
  return [&target](std::int64_t number) { target = static_cast<T>(number); };
}

auto into_seconds(Duration& target) {
  return [&target](std::int64_t number) { target = std::chrono::seconds{number}; };
}

Preset parse_preset(const std::string& text) {
  const auto preset = from_keyword<Preset>(folded(plainly_typed(text)));
  if (!preset) throw UsageError{"must be " + preset_names() + ", not " + in_quotes(text)};
  return *preset;
}

/// The file's first line.
std::string read_password(const std::string& path) {
  constexpr std::size_t longest = 1024;
  std::ifstream in = open_to_read(typed_path(path));
  std::string password;
  reading_file(path, [&] {
    TextSource source{in};
    for (auto c = source.peek(); c && c != '\n'; c = source.peek()) {
      password += *c;
      if (password.size() > longest) throw BadValue{"the password is longer than 1024 bytes", 1};
      source.advance();
    }
    if (trimmed(password).empty()) throw BadValue{"the first line must hold the password, but is empty", 1};
  });
  return password;
}

Options web_options(ListenConfig& listen) {
  return {flag("--no-web", "Serve no page, and let no browser in", [&] { listen.web = false; }),
          {"--public-url", "URL", "The page's address as guests reach it, such as by a public name",
           [&](const std::string& text) {
             try {
               listen.public_url = plainly_typed(text);
               parse_public_url(listen.public_url, default_port);
             } catch (const BadValue& fault) {
               throw UsageError{fmt::format("must be an address, or a URL such as https://HOST/PATH/, but {}",
                                            fault.what())};
             }
           }},
          {.name = "--trusted-proxy",
           .value = "ADDRESS",
           .help = "Believe X-Forwarded-For from these addresses or networks",
           .set =
               [&](const std::string& text) {
                 if (!listen.proxies.add(text))
                   throw UsageError{"must be an IP address, or a network such as 172.16.0.0/12, not " +
                                    in_quotes(text)};
               },
           .is_list = true}};
}

Options crowd_options(CrowdRules& crowd) {
  return {
      number_option("--tables", "N", "Make it a hall: up to 512 players, at tables of at most N",
                    {least_table_size, max_seats}, into(crowd.table_size)),
      {"--names", "WHO", "Guests' names are their own (the default), approved by the host, or generated",
       [&](const std::string& text) {
         const auto names = from_keyword<Naming>(folded(plainly_typed(text)));
         if (!names) throw UsageError{"must be own, approved or generated, not " + in_quotes(text)};
         crowd.names = *names;
       }},
      number_option("--auto-next", "SECONDS", "Start the next round after the results have stood this long",
                    {0, max_auto_next_seconds}, into(crowd.auto_next))};
}

}  // namespace

Options rooms_options(RoomConfig& room) {
  return {number_option("--max-rooms", "N", "Rooms that guests may open beside the main one (default: 64)",
                        {0, 4096}, into(room.max_rooms)),
          {"--room-prefix", "TEXT", "Begins each room's code, for a proxy in front of several servers",
           [&](const std::string& text) {
             const auto prefix = plain_room_code(text);
             if (!prefix || prefix->size() > longest_room_prefix)
               throw UsageError{"must be 1 to 4 letters or digits, not " + in_quotes(text)};
             room.room_prefix = *prefix;
           }}};
}

ServerConfig default_server_config() {
  ServerConfig config;
  config.room.name = clean_name(platform::machine_name(), max_server_name_length);
  config.listen.emplace();
  config.archive.folder = platform::data_folder();
  return config;
}

Options rules_options(RoomConfig& room) {
  const auto choose = [&room](Rules rules) {
    room.rules = std::move(rules);
    room.rules_chosen = true;
  };
  return {{"--preset", "NAME", preset_names(" (the default)"),
           [choose](const std::string& text) { choose(rules_of(parse_preset(text))); }},
          {"--rules", "FILE", "A JSON object of settings, applied after the preset",
           [&room, choose](const std::string& path) {
             choose(changed(room.rules, read_rules_file(typed_path(path))));
           }},
          {"--stage", "STAGE", "Play a stage of Cargo: its number, its name or its file",
           [&room, choose](const std::string& text) {
             const SharedStage built_in = built_in_stage(plainly_typed(text));
             const SharedStage stage = built_in ? built_in : read_stage_file(typed_path(text));
             choose(changed(room.rules, {.values = {.stage = stage}, .named = {"stage"}}));
           }},
          number_option("--seed", "N", "The same shapes in every round (default: random)", {0, UINT32_MAX},
                        [&](std::int64_t seed) { room.seed = static_cast<std::uint32_t>(seed); })};
}

Options round_options(ServerConfig& config) {
  RoomConfig& room = config.room;
  return rules_options(room) +
         Options{number_option("--bots", "N", "Seat this many bots", {0, max_seats}, into(room.bots)),
                 number_option("--countdown", "SECONDS",
                               "Before the clock runs (default: 3, and 0 under original)", {0, 3600},
                               [&](std::int64_t seconds) { room.countdown = static_cast<int>(seconds); }),
                 number_option("--cup", "N", "Play a cup of this many rounds; 0 is none", {0, max_cup_rounds},
                               [&](std::int64_t rounds) { room.cup_rounds = static_cast<int>(rounds); }),
                 flag("--cup-mix", "The cup's rounds are Cargo, Tug and Versus in turn",
                      [&] { room.cup_mix = true; })} +
         data_options(config.archive);
}

Options data_options(ArchiveConfig& archive) {
  return {{"--data-dir", "DIR", "Where replays and scores are kept (default: the user's data folder)",
           [&](const std::string& path) {
             if (path.empty()) throw UsageError{"must name a folder"};
             archive.folder = typed_path(path);
           }},
          number_option("--replay-limit", "MB",
                        "Remove the oldest replays beyond this; 0 is no limit (default: 200)",
                        {0, max_replay_limit_mb}, into(archive.replay_limit_mb))};
}

Options network_options(ServerConfig& config) {
  RoomConfig& room = config.room;
  ListenConfig& listen = config.listen ? *config.listen : config.listen.emplace();
  const Options place{
      bind_option(listen),
      number_option("--port", "N", "The TCP port; 0 is any free one (default: 27464)", {0, UINT16_MAX},
                    into(listen.port)),
      {"--name", "TEXT", "What players see in their list (default: the machine's name)",
       [&](const std::string& text) { room.name = clean_name(text, max_server_name_length); }},
      flag("--no-discovery", "Do not look for servers on the LAN, or answer those who do",
           [&] { listen.discovery = false; })};
  const Options limits{
      flag("--open", "With no password, let in the internet too, not only the LAN",
           [&] { room.open = true; }),
      flag("--host-only", "Only the host may start, pause and reset", [&] { room.host_only = true; }),
      number_option("--max-players", "N", "Seats, bots included (default: 64, and in a hall 512)",
                    {1, max_hall_players},
                    [&](std::int64_t seats) { room.max_players = static_cast<int>(seats); }),
      number_option("--max-per-address", "N", "Connections from one address; 0 is no limit (default: 16)",
                    {0, UINT16_MAX}, into(room.max_per_address)),
      number_option("--timeout", "SECONDS", "Close a connection that is silent this long (default: 10)",
                    {1, day}, into_seconds(room.timeout)),
      number_option("--grace", "SECONDS", "Keep a broken connection's seats this long (default: the evening)",
                    {0, day}, [&](std::int64_t seconds) { room.grace = std::chrono::seconds{seconds}; })};
  return place + web_options(listen) +
         password_options("--password", "Players must give this", room.password) +
         password_options("--admin-password", "Whoever gives this is the host", room.admin_password) +
         limits + crowd_options(room.crowd);
}

Option bind_option(ListenConfig& listen) {
  return {"--bind", "ADDRESS", "Listen on this address alone (default: every interface)",
          [&](const std::string& text) {
            try {
              const Address address = parse_address(text, listen.port);
              listen.bind = folded(address.host) == "localhost" ? "localhost" : address.host;
              listen.port = address.port;
            } catch (const BadValue&) {
              listen.bind.clear();
            }
            if (!is_bind_address(listen.bind))
              throw UsageError{"must be an IPv4 or IPv6 address, not " + in_quotes(text)};
          }};
}

Options password_options(const std::string& name, const std::string& help, std::string& password) {
  return {{name, "TEXT", help, [&](const std::string& text) { password = text; }},
          {name + "-file", "FILE", "The same, from a file's first line",
           [&](const std::string& path) { password = read_password(path); }}};
}

void check_options(const ServerConfig& config, int people) {
  if (config.room.cup_mix && config.room.cup_rounds.value_or(0) == 0)
    throw UsageError{"--cup-mix needs a number of rounds, such as --cup 3"};
  const int most_seats = config.room.crowd.table_size > 0 ? max_hall_players : max_seats;
  const int seats = config.room.max_players.value_or(most_seats);
  if (seats > most_seats) throw UsageError{"--max-players must be from 1 to 64, unless there are --tables"};
  if (config.room.bots + people > seats) {
    throw UsageError{fmt::format("--bots {} and {} people need more than the {} seats that there are",
                                 config.room.bots, people, seats)};
  }
}

}  // namespace interlace
