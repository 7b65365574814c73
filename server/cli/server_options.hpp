#pragma once

#include "common/system/command_line.hpp"
#include "server/server.hpp"

// The server's options, in groups, since the window's `local` and `host` take them too. Each group writes
// into what it is given, which must outlive it.

namespace interlace {

/// Listens everywhere, under the machine's name, and keeps its files in the user's data folder.
ServerConfig default_server_config();

/// --preset, --rules, --stage and --seed.
Options rules_options(RoomConfig& room);
/// Those, and the others that make sense without a network.
Options round_options(ServerConfig& config);
Options data_options(ArchiveConfig& archive);
/// `config.listen` must be set.
Options rooms_options(RoomConfig& room);
Options network_options(ServerConfig& config);
/// A port in the address counts too.
Option bind_option(ListenConfig& listen);
/// --NAME and --NAME-file.
Options password_options(const std::string& name, const std::string& help, std::string& password);

/// Throws UsageError if options contradict each other.
void check_options(const ServerConfig& config, int people);

}  // namespace interlace
