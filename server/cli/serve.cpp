#include <iostream>

#include "common/system/log.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/server_options.hpp"

namespace interlace {

int serve(const ServerConfig& config) {
  check_options(config, 0);
  Server server{config};
  server.stop_on_signals();
  if (const auto address = server.listening_on())
    std::cout << "listening on " << with_port(*address) << '\n' << std::flush;
  for (const Address& address : server.join_addresses())
    log_info("to play: interlace join " + to_type(address));
  server.run();
  log_info("stopped");
  return 0;
}

}  // namespace interlace
