#include "common/game/catalogue.hpp"

#include <algorithm>

#include "common/base/every.hpp"

namespace interlace {
namespace {

const GameEntry& first_with_mode(const std::vector<GameEntry>& games, Mode mode) {
  return *std::ranges::find(games, mode, [](const GameEntry& game) { return game.rules.mode; });
}

Catalogue completed(Catalogue tables) {
  constexpr auto modes = every<Mode>();
  for (GameEntry& game : tables.games) game.rules.preset = game.key;
  for (SettingEntry& setting : tables.settings) {
    if (setting.modes.empty()) setting.modes.assign(modes.begin(), modes.end());
    if (setting.type != SettingType::mode) continue;
    for (const Mode mode : modes)
      setting.choices.push_back({std::string{keyword_of(mode)}, first_with_mode(tables.games, mode).name});
  }
  for (AwardEntry& award : tables.awards) {
    if (award.best_title.english.empty()) award.best_title = award.title;
  }
  for (CalloutEntry& callout : tables.callouts) {
    if (callout.short_text.english.empty()) callout.short_text = callout.text;
  }
  return tables;
}

}  // namespace

bool SettingEntry::matters_in(Mode mode) const {
  return std::ranges::find(modes, mode) != modes.end();
}

const Catalogue& catalogue() {
  static const Catalogue tables = completed(catalogue_as_written());
  return tables;
}

const GameEntry& game_entry(Preset preset) {
  return catalogue().games[static_cast<std::size_t>(preset)];
}

const SettingEntry& setting_entry(std::string_view key) {
  return *std::ranges::find(catalogue().settings, key, &SettingEntry::key);
}

const AwardEntry& award_entry(AwardKind kind) {
  return catalogue().awards[static_cast<std::size_t>(kind)];
}

std::string preset_names(std::string_view note_of_default) {
  std::string names;
  for (const GameEntry& game : catalogue().games) {
    if (!names.empty()) names += &game == &catalogue().games.back() ? " or " : ", ";
    names += keyword_of(game.key);
    if (game.key == catalogue().default_game) names += note_of_default;
  }
  return names;
}

Preset plain_game_of(Mode mode) {
  return first_with_mode(catalogue().games, mode).key;
}

bool has_stages(Preset preset) {
  return setting_entry("stage").matters_in(game_entry(preset).rules.mode);
}

Preset game_of_stages() {
  return plain_game_of(setting_entry("stage").modes.front());
}

Preset game_of_mix(int rounds_played) {
  const std::vector<Preset>& mix = catalogue().mix;
  return mix[rounds_played % mix.size()];
}

}  // namespace interlace
