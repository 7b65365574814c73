#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

namespace interlace {
namespace {

std::vector<LocalPlayer> players_unless(bool spectate, const App& app) {
  return spectate ? std::vector<LocalPlayer>{} : app.first_players();
}

ScreenPtr own_match(App& app, OwnRoom room, bool spectate) {
  room.stars = app.settings().stars;
  const auto players = players_unless(spectate, app);
  return match_screen(app, app.machine().open_room(room, hello_for(players)), players, std::nullopt);
}

}  // namespace

ScreenPtr local_match(App& app, const std::optional<Rules>& rules) {
  return own_match(app, {std::nullopt, rules ? rules : app.first_rules(false), app.replay_limit_mb(), !rules},
                   false);
}

ScreenPtr hosted_match(App& app, const Hosting& hosting, bool spectate) {
  return own_match(app, {hosting, app.first_rules(true), app.replay_limit_mb()}, spectate);
}

ScreenPtr joined_match(App& app, const Destination& destination) {
  const auto players = players_unless(destination.spectate, app);
  Hello hello = hello_for(players);
  if (!destination.password.empty()) hello.password = destination.password;
  if (!destination.admin_password.empty()) hello.admin = destination.admin_password;
  if (!destination.room.empty()) hello.room = destination.room;
  return match_screen(app, app.machine().join(destination.address, hello), players, destination);
}

}  // namespace interlace
