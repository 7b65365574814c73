#include "client/settings/settings.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "proto/json/fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {

void describe(Of<Settings> /*tag*/, const auto& field) {
  field("name", &Settings::name);
  field("language", &Settings::language);
  field("theme", &Settings::theme);
  field("volume", &Settings::volume, Spec{{0, 100}});
  field("fullscreen", &Settings::fullscreen);
  field("reduced_motion", &Settings::reduced_motion);
  field("repeat_delay_ms", &Settings::repeat_delay_ms, Spec{repeat_delay_range});
  field("repeat_interval_ms", &Settings::repeat_interval_ms, Spec{repeat_interval_range});
  field("replay_limit_mb", &Settings::replay_limit_mb, Spec{{0, 1'000'000}});
  field("recent_servers", &Settings::recent_servers);
  field("solved", &Settings::solved);
  field("controls", &Settings::controls);
}

/// Only the keys that differ from the usual ones.
void write_value(JsonWriter& out, const Controls& controls) {
  const Controls usual;
  out.object([&] {
    for (const Layout layout : every<Layout>()) {
      const auto differs = [&](Action action) {
        return controls.key({layout, action}) != usual.key({layout, action});
      };
      if (std::ranges::none_of(every<Action>(), differs)) continue;
      out.key(keyword_of(layout)).object([&] {
        for (const Action action : every<Action>()) {
          if (differs(action)) out.key(keyword_of(action)).text(controls.key({layout, action}));
        }
      });
    }
  });
}

void read_value(const JsonValue& json, Controls& controls) {
  std::vector<std::pair<Binding, const JsonValue*>> given;
  for (const JsonValue& keys : json.members()) {
    const auto layout = from_keyword<Layout>(keys.key);
    if (!layout) keys.refuse("unknown layout " + in_quotes(keys.key));
    for (const JsonValue& name : keys.members()) {
      const auto action = from_keyword<Action>(name.key);
      if (!action) name.refuse("unknown action " + in_quotes(name.key));
      const auto key = key_named(name.text(), device_of(*layout));
      if (!key || is_reserved(*key, device_of(*layout)))
        name.expected("the name of a key that a player may use");
      controls.bind({*layout, *action}, *key);
      given.emplace_back(Binding{*layout, *action}, &name);
    }
  }
  for (const auto& [binding, name] : given) {
    if (const auto rival = controls.rival(binding, controls.key(binding))) {
      name->refuse(fmt::format("the key {} is also {} in the layout {}", controls.key(binding),
                               keyword_of(rival->action), keyword_of(rival->layout)));
    }
  }
}

std::string encode_settings(const Settings& settings) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", settings_format);
    encoder.fields(settings);
  });
  return indented(out.take_line());
}

Settings read_settings(const JsonValue& json) {
  check_format(json, settings_format);
  for (const JsonValue& member : json.members()) {
    bool known = member.key == "format";
    describe(Of<Settings>{},
             [&](std::string_view name, auto... /*rest*/) { known = known || name == member.key; });
    if (!known) member.refuse("unknown setting " + in_quotes(member.key));
  }
  Settings settings;
  Decoder{}.fields(json, settings, false);
  settings.name = clean_name(settings.name);
  return settings;
}

}  // namespace interlace
