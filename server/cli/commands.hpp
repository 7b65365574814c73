#pragma once

#include <string>

#include "proto/wire/address.hpp"
#include "server/bots/selfplay.hpp"
#include "server/server.hpp"

// What interlace-server can be asked to do. Each returns the exit status, or throws with the cause.

namespace interlace {

int serve(const ServerConfig& config);
/// "-" is standard input.
int simulate(const std::string& file, bool prints_events);
/// Writes the recording to standard output.
int selfplay(const Selfplay& round);
int check_puzzle(const std::string& file);
int check_stage_file(const std::string& file);
/// Asks the first of the addresses that answers.
int status(const std::vector<Address>& addresses, const std::string& admin_password);

}  // namespace interlace
