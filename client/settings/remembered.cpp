#include "client/settings/remembered.hpp"

#include <algorithm>

#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/fields.hpp"

namespace interlace {

std::string name_at(const Settings& settings, Layout layout) {
  const auto found = settings.names.find(layout);
  return found == settings.names.end() ? "" : found->second;
}

bool can_be_remembered(const Rules& rules) {
  return rules.pieces.built_in() && (!rules.stage || std::ranges::count(built_in_stages(), rules.stage) > 0);
}

void write_last_game(JsonWriter& out, const Rules& rules) {
  const Rules usual = rules_of(rules.preset);
  Encoder encoder{out};
  out.object([&] {
    encoder.field("preset", rules.preset);
    for_each_setting([&](std::string_view name, auto member, auto... /*range*/) {
      if (rules.*member == usual.*member) return;
      if constexpr (std::is_same_v<decltype(member), SharedStage Rules::*>) {
        encoder.field(name, rules.stage->name);
      } else if constexpr (std::is_same_v<decltype(member), ShapeSet Rules::*>) {
        encoder.field(name, rules.pieces.built_in());
      } else {
        encoder.field(name, rules.*member);
      }
    });
  });
}

Rules read_last_game(const JsonValue& json) {
  Rules rules = changed({}, Decoder{}.read<RulesChange>(json));
  if (!can_be_remembered(rules)) json.expected("a game with built-in shapes and stages");
  return rules;
}

}  // namespace interlace
