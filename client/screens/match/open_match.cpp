#include <iostream>

#include "client/desktop/net/local_link.hpp"
#include "client/desktop/net/remote_link.hpp"
#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

namespace interlace {
namespace {

std::vector<LocalPlayer> players_unless(bool spectate, const App& app) {
  return spectate ? std::vector<LocalPlayer>{} : app.first_players();
}

}  // namespace

ScreenPtr local_match(App& app) {
  ServerConfig config = app.server_config();
  config.listen.reset();
  return hosted_match(app, config);
}

ScreenPtr hosted_match(App& app, const ServerConfig& config, bool spectate) {
  const auto players = players_unless(spectate, app);
  auto link = std::make_unique<LocalLink>(config, hello_for(players));
  if (const auto address = link->listening_on())
    std::cout << "listening on " << with_port(*address) << '\n' << std::flush;
  return match_screen(app, std::move(link), players, std::nullopt);
}

ScreenPtr joined_match(App& app, const Destination& destination) {
  const auto players = players_unless(destination.spectate, app);
  Hello hello = hello_for(players);
  if (!destination.password.empty()) hello.password = destination.password;
  if (!destination.admin_password.empty()) hello.admin = destination.admin_password;
  return match_screen(app, std::make_unique<RemoteLink>(destination.address, hello), players, destination);
}

}  // namespace interlace
