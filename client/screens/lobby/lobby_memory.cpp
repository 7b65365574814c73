#include <algorithm>

#include "client/screens/hud/game_pictures.hpp"
#include "client/screens/lobby/lobby.hpp"
#include "client/settings/remembered.hpp"
#include "common/base/text.hpp"

// What the lobby keeps for the next time: the game, and who played with which controls.

namespace interlace {
namespace {

void remember_game(MatchContext& context) {
  const Rules& rules = context.match.view().rules;
  if (context.match.is_host() && can_be_remembered(rules))
    context.app->change_settings([&](Settings& settings) { settings.last_game = rules; });
}

}  // namespace

void remember_names(MatchContext& context) {
  context.app->change_settings([&](Settings& settings) {
    for (const LocalPlayer& player : context.match.lineup().players()) {
      const Layout layout = player.layout == Layout::alone ? Layout::arrows : player.layout;
      const std::string name = clean_name(player.name);
      if (name.empty()) {
        settings.names.erase(layout);
      } else {
        settings.names[layout] = name;
      }
    }
  });
}

void add_local_player(MatchContext& context, Layout layout) {
  const auto& players = context.match.lineup().players();
  std::string name = name_at(context.app->settings(), layout);
  if (std::ranges::find(players, name, &LocalPlayer::name) != players.end()) name.clear();
  context.match.add_player(layout, name);
}

bool follow_lobby(MatchContext& context, Time now) {
  const View& view = context.match.view();
  if (!context.match.arrived()) return false;
  if (view.phase != Phase::lobby) {
    context.arranging = false;
    if (!std::exchange(context.lobby_rules, std::nullopt)) return false;
    remember_game(context);
    if (context.match.lineup().players().size() > 1) remember_names(context);
    return false;
  }
  if (context.lobby_rules != view.rules && std::exchange(context.lobby_rules, view.rules))
    remember_game(context);
  const std::int64_t beat = picture_beat(now, context.app->settings().reduced_motion);
  return std::exchange(context.shown_beat, beat) != beat;
}

}  // namespace interlace
