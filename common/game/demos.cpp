#include "common/game/demos.hpp"

#include <algorithm>

#include "common/content/content.hpp"
#include "common/game/catalogue.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

std::vector<Demo> listed_demos() {
  std::vector<Demo> all;
  for (const GameEntry& game : catalogue().games)
    all.push_back({std::string{keyword_of(game.key)}, game.name, game.about});
  for (const ThingEntry& thing : catalogue().things)
    all.push_back({std::string{keyword_of(thing.kind)}, thing.name, thing.help});
  std::erase_if(all, [](const Demo& demo) {
    return find_file(content_files(), "demos/" + demo.name + ".jsonl") == nullptr;
  });
  return all;
}

}  // namespace

const std::vector<Demo>& demos() {
  static const std::vector<Demo> all = listed_demos();
  return all;
}

const Demo* find_demo(std::string_view name) {
  const auto found = std::ranges::find(demos(), name, &Demo::name);
  return found != demos().end() ? &*found : nullptr;
}

std::vector<std::string> demos_for(Preset game, const Rules& rules) {
  std::vector names{std::string{keyword_of(game)}};
  for (const ThingKind kind : mode_of(rules).things(rules)) names.emplace_back(keyword_of(kind));
  std::erase_if(names, [](const std::string& name) { return find_demo(name) == nullptr; });
  return names;
}

}  // namespace interlace
