#include "client/settings/settings.hpp"

#include <algorithm>
#include <functional>

#include "client/settings/remembered.hpp"
#include "client/settings/settings_file.hpp"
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

namespace {

void read_one(const JsonValue& json, Release1Controls& controls, Spec /*spec*/, Doubts& doubts) {
  controls = read_release_1_controls(json, doubts);
}

void read_one(const JsonValue& json, std::vector<std::string>& texts, Spec /*spec*/, Doubts& doubts) {
  for (const JsonValue& item : json.items()) attempt(doubts, [&] { texts.push_back(item.text()); });
}

template <class T>
void read_one(const JsonValue& json, T& value, Spec spec, Doubts& /*doubts*/) {
  value = Decoder{}.read<T>(json, spec);
}

void read_stars(const JsonValue& json, Settings& settings, Doubts& doubts) {
  for (const JsonValue& stage : json.members()) {
    attempt(doubts, [&] {
      const int stars = stage.integer({1, 3});
      settings.stars[stage.key] = stars;
    });
  }
}

/// A later version's values are nobody's mistake, so only its keys are doubted.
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
    if (settings.instant_repeat) encoder.field("instant_repeat", true);
    if (settings.soft_drop_ms) encoder.field("soft_drop_ms", *settings.soft_drop_ms);
    if (!settings.rumble) encoder.field("rumble", false);
    write_chosen(out, settings.chosen);
  });
  return indented(out.take_line());
}

void read_extras(const JsonValue& json, Settings& settings, Doubts& doubts) {
  constexpr auto known = std::to_array<std::string_view>(
      {"format", "language", "music_volume", "stars", "last_game", "names", "instant_repeat", "soft_drop_ms",
       "rumble", "keys", "pads", "taught_pads"});
  read_members(json, extras_format, known, doubts, [&](const JsonValue& value, Doubts& of_value) {
    if (value.key == "language") {
      if (settings.language == "auto") settings.language = value.text();
    } else if (value.key == "music_volume") {
      settings.music_volume = value.integer({0, 100});
    } else if (value.key == "instant_repeat") {
      settings.instant_repeat = value.boolean();
    } else if (value.key == "soft_drop_ms") {
      settings.soft_drop_ms = value.integer(soft_drop_range);
    } else if (value.key == "rumble") {
      settings.rumble = value.boolean();
    } else if (value.key == "stars") {
      read_stars(value, settings, of_value);
    } else if (!read_chosen(value, settings.chosen, of_value)) {
      read_remembered(value, settings);
    }
  });
}

}  // namespace interlace
