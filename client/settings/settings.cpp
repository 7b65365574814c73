#include "client/settings/settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>

#include "client/settings/remembered.hpp"
#include "client/settings/settings_file.hpp"
#include "common/base/spelling.hpp"
#include "proto/json/fields.hpp"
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

namespace {

constexpr std::size_t most_doubts = 20;

void doubt(Doubts& doubts, const BadValue& fault) {
  if (doubts.size() < most_doubts) doubts.push_back(fault);
}

/// A fault costs only the value that has it.
void attempt(Doubts& doubts, const std::function<void()>& read) {
  try {
    read();
  } catch (const BadValue& fault) {
    doubt(doubts, fault);
  }
}

/// Any other unknown key is taken for a later version's.
void refuse_if_mistyped(const JsonValue& member, std::span<const std::string_view> known) {
  if (const auto meant = mistyped_key(member.key, known))
    member.refuse(fmt::format("{} is unknown; did you mean {}?", in_quotes(member.key), in_quotes(*meant)));
}

using GivenKeys = std::vector<std::pair<Binding, int>>;  // with the line of each

void read_key(const JsonValue& name, Layout layout, Controls& controls, GivenKeys& given) {
  const auto action = from_keyword<Action>(name.key);
  if (!action) {
    refuse_if_mistyped(name, keywords(Action{}));
    return;
  }
  const auto key = key_named(name.text(), device_of(layout));
  if (!key || is_reserved(*key, device_of(layout))) name.expected("the name of a key that a player may use");
  controls.bind({layout, *action}, *key);
  given.emplace_back(Binding{layout, *action}, name.line);
}

/// A key that goes back to the usual one may then clash with another that was given.
void undo_clashes(Controls& controls, GivenKeys given, Doubts& doubts) {
  for (auto next = given.begin(); next != given.end();) {
    const auto [binding, line] = *next;
    const auto rival = controls.rival(binding, controls.key(binding));
    if (!rival) {
      ++next;
      continue;
    }
    doubt(doubts, BadValue{fmt::format("the key {} is also {} in the layout {}", controls.key(binding),
                                       keyword_of(rival->action), keyword_of(rival->layout)),
                           line});
    controls.bind(binding, Controls{}.key(binding));
    given.erase(next);
    next = given.begin();
  }
}

void read_one(const JsonValue& json, Controls& controls, Spec /*spec*/, Doubts& doubts) {
  GivenKeys given;
  for (const JsonValue& keys : json.members()) {
    attempt(doubts, [&] {
      const auto layout = from_keyword<Layout>(keys.key);
      if (!layout) {
        // One more pad is no slip.
        if (!keys.key.starts_with("pad")) refuse_if_mistyped(keys, keywords(Layout{}));
        return;
      }
      for (const JsonValue& name : keys.members())
        attempt(doubts, [&] { read_key(name, *layout, controls, given); });
    });
  }
  undo_clashes(controls, std::move(given), doubts);
}

void read_one(const JsonValue& json, std::vector<std::string>& texts, Spec /*spec*/, Doubts& doubts) {
  for (const JsonValue& item : json.items()) attempt(doubts, [&] { texts.push_back(item.text()); });
}

template <class T>
void read_one(const JsonValue& json, T& value, Spec spec, Doubts& /*doubts*/) {
  value = Decoder{}.read<T>(json, spec);
}

/// A later version's values are nobody's mistake, so only its keys are
/// doubted.
void read_members(const JsonValue& json, int format, std::span<const std::string_view> known, Doubts& doubts,
                  const std::function<void(const JsonValue&, Doubts&)>& read) {
  Doubts unheard;
  Doubts& of_values = is_from_later_version(json, format) ? unheard : doubts;
  for (const JsonValue& member : json.members()) {
    if (std::ranges::find(known, member.key) == known.end()) {
      attempt(doubts, [&] { refuse_if_mistyped(member, known); });
    } else if (member.key == "format") {
      attempt(of_values, [&] { member.whole({1, format}); });
    } else {
      attempt(of_values, [&] { read(member, of_values); });
    }
  }
}

}  // namespace

std::string encode_settings(const Settings& settings) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", settings_format);
    encoder.fields(settings);
  });
  return indented(out.take_line());
}

Settings read_settings(const JsonValue& json, Doubts& doubts) {
  std::vector<std::string_view> known{"format"};
  describe(Of<Settings>{}, [&](std::string_view name, auto... /*rest*/) { known.push_back(name); });
  Settings settings;
  read_members(json, settings_format, known, doubts, [&](const JsonValue& value, Doubts& of_value) {
    describe(Of<Settings>{}, [&](std::string_view name, auto member, Spec spec = {}) {
      if (name == value.key) read_one(value, settings.*member, spec, of_value);
    });
  });
  settings.name = clean_name(settings.name);
  return settings;
}

std::string encode_extras(const Settings& settings) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", extras_format);
    encoder.field("language", settings.language);
    if (settings.music_volume) encoder.field("music_volume", *settings.music_volume);
    out.key("stars").object([&] {
      for (const auto& [stage, stars] : settings.stars) encoder.field(stage, stars);
    });
    write_remembered(out, settings);
  });
  return indented(out.take_line());
}

void read_extras(const JsonValue& json, Settings& settings, Doubts& doubts) {
  constexpr auto known =
      std::to_array<std::string_view>({"format", "language", "music_volume", "stars", "last_game", "names"});
  read_members(json, extras_format, known, doubts, [&](const JsonValue& value, Doubts& of_value) {
    if (value.key == "language") {
      if (settings.language == "auto") settings.language = value.text();
      return;
    }
    if (value.key == "music_volume") {
      settings.music_volume = value.integer({0, 100});
      return;
    }
    if (value.key != "stars") {
      read_remembered(value, settings);
      return;
    }
    for (const JsonValue& stage : value.members()) {
      attempt(of_value, [&] {
        const int stars = stage.integer({1, 3});
        settings.stars[stage.key] = stars;
      });
    }
  });
}

}  // namespace interlace
