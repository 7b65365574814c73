#include "client/model/game_choice.hpp"

#include <algorithm>
#include <array>

namespace interlace {
namespace {

Rules release_one_rules(Preset preset) {
  return spelled_out({.preset = preset});
}

}  // namespace

Rules cargo_rules(const SharedStage& stage) {
  RulesChange change{.preset = Preset::cargo, .named = {"stage"}};
  change.values.stage = stage;
  return changed({}, change);
}

std::optional<Preset> card_of(const Rules& rules) {
  const bool is_usual = rules == (rules.stage ? cargo_rules(rules.stage) : rules_of(rules.preset)) ||
                        (known_to_release_1(rules) && rules == release_one_rules(rules.preset));
  return is_usual ? std::optional{rules.preset} : std::nullopt;
}

Preset game_of(const Rules& rules) {
  constexpr std::array by_mode{Preset::standard, Preset::versus, Preset::cargo, Preset::tug};
  return card_of(rules).value_or(by_mode.at(static_cast<std::size_t>(rules.mode)));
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
  const bool knows_preset_alone = match.server_is_release_one() && match.rules().preset == preset;
  const Rules rules = knows_preset_alone ? release_one_rules(preset) : rules_of(preset);
  if (rules != match.rules()) match.configure(rules, now);
}

}  // namespace interlace
