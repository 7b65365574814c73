#include "client/settings/settings.hpp"

#include <algorithm>
#include <concepts>

#include "client/settings/remembered.hpp"
#include "proto/json/fields.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {

void describe(Of<Settings> /*tag*/, const auto& field) {
  field("name", &Settings::name);
  field("names", &Settings::names);
  field("language", &Settings::language);
  field("theme", &Settings::theme);
  field("volume", &Settings::volume, Spec{{0, 100}});
  field("music_volume", &Settings::music_volume, Spec{{0, 100}});
  field("fullscreen", &Settings::fullscreen);
  field("reduced_motion", &Settings::reduced_motion);
  field("repeat_delay_ms", &Settings::repeat_delay_ms, Spec{repeat_delay_range});
  field("repeat_interval_ms", &Settings::repeat_interval_ms, Spec{repeat_interval_range});
  field("instant_repeat", &Settings::instant_repeat);
  field("soft_drop_ms", &Settings::soft_drop_ms, Spec{soft_drop_range});
  field("rumble", &Settings::rumble);
  field("replay_limit_mb", &Settings::replay_limit_mb, Spec{{0, 1'000'000}});
  field("recent_servers", &Settings::recent_servers);
  field("last_game", &Settings::last_game);
  field("solved", &Settings::solved);
  field("seen_demos", &Settings::seen_demos);
  field("seen_hints", &Settings::seen_hints);
  field("stars", &Settings::stars, Spec{{1, max_stars}});
}

namespace {

template <class T>
void write_one(JsonWriter& out, const T& value) {
  Encoder{out}.write(value);
}

void write_one(JsonWriter& out, const std::optional<Rules>& rules) {
  rules ? write_last_game(out, *rules) : out.null();
}

void write_one(JsonWriter& out, const std::map<std::string, int>& stars) {
  out.object([&] {
    for (const auto& [stage, count] : stars) out.key(stage).number(count);
  });
}

void write_one(JsonWriter& out, const std::map<Layout, std::string>& names) {
  out.object([&] {
    for (const auto& [layout, name] : names) out.key(keyword_of(layout)).text(name);
  });
}

template <class T>
void read_one(const JsonValue& json, T& value, Spec spec, Doubts& /*doubts*/) {
  value = Decoder{}.read<T>(json, spec);
}

void read_one(const JsonValue& json, std::optional<Rules>& rules, Spec /*spec*/, Doubts& /*doubts*/) {
  if (!json.is_null()) rules = read_last_game(json);
}

void read_one(const JsonValue& json, std::vector<std::string>& texts, Spec /*spec*/, Doubts& doubts) {
  for (const JsonValue& item : json.items()) attempt(doubts, [&] { texts.push_back(item.text()); });
}

void read_one(const JsonValue& json, std::map<std::string, int>& stars, Spec spec, Doubts& doubts) {
  for (const JsonValue& stage : json.members())
    attempt(doubts, [&] { stars.insert_or_assign(stage.key, stage.integer(spec.range)); });
}

void read_one(const JsonValue& json, std::map<Layout, std::string>& names, Spec /*spec*/, Doubts& doubts) {
  for (const JsonValue& name : json.members())
    attempt(doubts, [&] { names.insert_or_assign(keyword_in_key<Layout>(name), clean_name(name.text())); });
}

template <class T>
void change_one(T& stored, const T& before, const T& after) {
  if (before != after) stored = after;
}

template <class Key, class Value>
void change_one(std::map<Key, Value>& stored, const std::map<Key, Value>& before,
                const std::map<Key, Value>& after);

void change_one(ChosenPad& stored, const ChosenPad& before, const ChosenPad& after) {
  change_one(stored.name, before.name, after.name);
  change_one(stored.buttons, before.buttons, after.buttons);
}

template <class Key, class Value>
void change_one(std::map<Key, Value>& stored, const std::map<Key, Value>& before,
                const std::map<Key, Value>& after) {
  for (const auto& entry : before) {
    if (!after.contains(entry.first)) stored.erase(entry.first);
  }
  for (const auto& [key, value] : after) {
    const auto was = before.find(key);
    if (was != before.end() && was->second == value) continue;
    const auto [place, is_new] = stored.emplace(key, value);
    if (is_new) continue;
    if constexpr (std::same_as<Value, ChosenKeys> || std::same_as<Value, ChosenPad>) {
      change_one(place->second, was != before.end() ? was->second : Value{}, value);
    } else {
      place->second = value;
    }
  }
}

/// Such a list gathers what every window has done. This one's items come first.
void change_one(std::vector<std::string>& stored, const std::vector<std::string>& before,
                const std::vector<std::string>& after) {
  if (before == after) return;
  std::erase_if(stored, [&](const std::string& item) {
    return std::ranges::count(before, item) > 0 || std::ranges::count(after, item) > 0;
  });
  stored.insert(stored.begin(), after.begin(), after.end());
}

}  // namespace

std::string encode_settings(const Settings& settings) {
  JsonWriter out;
  out.object([&] {
    out.key("format").number(settings_format);
    describe(Of<Settings>{}, [&](std::string_view name, auto member, auto... /*spec*/) {
      write_one(out.key(name), settings.*member);
    });
    write_chosen(out, settings.chosen);
  });
  return indented(out.take_line());
}

void read_settings(const JsonValue& json, Settings& settings, Doubts& doubts) {
  std::vector<std::string_view> known{"format", "keys", "pads", "taught_pads"};
  describe(Of<Settings>{}, [&](std::string_view name, auto... /*rest*/) { known.push_back(name); });
  for (const JsonValue& value : json.members()) {
    attempt(doubts, [&] {
      if (std::ranges::count(known, value.key) == 0) refuse_key(value, known);
      if (value.key == "format") value.whole({1, settings_format});
      read_chosen(value, settings.chosen, doubts);
      describe(Of<Settings>{}, [&](std::string_view name, auto member, Spec spec = {}) {
        if (name == value.key) read_one(value, settings.*member, spec, doubts);
      });
    });
  }
  settings.name = clean_name(settings.name);
}

void apply_changes(Settings& stored, const Settings& before, const Settings& after) {
  describe(Of<Settings>{}, [&](std::string_view /*name*/, auto member, auto... /*spec*/) {
    change_one(stored.*member, before.*member, after.*member);
  });
  change_one(stored.chosen.keys, before.chosen.keys, after.chosen.keys);
  change_one(stored.chosen.pads, before.chosen.pads, after.chosen.pads);
  change_one(stored.chosen.taught, before.chosen.taught, after.chosen.taught);
}

}  // namespace interlace
