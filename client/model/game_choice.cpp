#include "client/model/game_choice.hpp"

#include <algorithm>
#include <array>

namespace interlace {

Rules cargo_rules(const SharedStage& stage) {
  RulesChange change{.preset = Preset::cargo, .named = {"stage"}};
  change.values.stage = stage;
  return changed({}, change);
}

std::optional<Preset> card_of(const Rules& rules) {
  return brief_of(rules).custom ? std::nullopt : std::optional{rules.preset};
}

Preset game_of(const Rules& rules) {
  return brief_of(rules).key;
}

bool server_can_play(const Match& match, const Rules& rules) {
  return !(rules.goal_rows && match.server_is_release_one());
}

std::vector<Preset> offered_games(const Match& match) {
  std::vector games{Preset::cargo,    Preset::tug,      Preset::versus,
                    Preset::standard, Preset::original, Preset::sprint};
  const bool has_sprint = card_of(match.rules()) == Preset::sprint ||
                          (match.view().seats.size() <= 1 && !match.server_is_release_one());
  std::erase_if(games, [&](Preset game) {
    return game == Preset::sprint ? !has_sprint : !server_can_play(match, rules_of(game));
  });
  return games;
}

void choose_game(Match& match, Preset preset, Time now) {
  const Rules rules = rules_of(preset);
  if (rules != match.rules()) match.configure(rules, now);
}

}  // namespace interlace
