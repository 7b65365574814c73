#include <iostream>

#include "common/system/log.hpp"
#include "common/system/platform.hpp"
#include "server/cli/commands.hpp"
#include "server/cli/server_options.hpp"
#include "server/web/qr_pictures.hpp"

namespace interlace {
namespace {

void show_to_scan(const std::string& url) {
  const auto code = qr_code_of(url);
  std::cout << (code ? qr_for_terminal(*code) : "") + "To play in a browser, open " + url + '\n'
            << std::flush;
}

}  // namespace

int serve(const ServerConfig& config) {
  check_options(config, 0);
  Server server{config};
  server.stop_on_signals();
  if (const auto address = server.listening_on())
    std::cout << "listening on " << with_port(*address) << '\n' << std::flush;
  const std::vector<std::string> urls = server.page_urls();
  if (!urls.empty() && platform::output_is_terminal()) show_to_scan(urls.front());
  for (const std::string& url : urls) log_info("in a browser: " + url);
  for (const Address& address : server.join_addresses())
    log_info("to play: interlace join " + to_type(address));
  server.run();
  log_info("stopped");
  return 0;
}

}  // namespace interlace
