#include "proto/wire/catalogue_write.hpp"

#include "common/base/overloaded.hpp"
#include "common/game/demos.hpp"
#include "common/game/form.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/stage_things.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/wire/view_write.hpp"

namespace interlace {
namespace {

template <class Items, class Write>
void write_objects(JsonWriter& out, std::string_view key, const Items& items, const Write& write) {
  out.key(key).list([&] {
    for (const auto& item : items) out.object([&] { write(item); });
  });
}

void write_setting_value(JsonWriter& out, const SettingValue& value) {
  std::visit(Overloaded{[&](std::monostate) { out.null(); }, [&](const auto& it) { Encoder{out}.write(it); }},
             value);
}

void write_setting_entry(JsonWriter& out, const SettingEntry& setting) {
  Encoder encoder{out};
  encoder.field("key", setting.key);
  encoder.field("type", setting.type);
  encoder.field("label", setting.label);
  encoder.field("help", setting.help);
  write_setting_value(out.key("default"), value_of(Rules{}, setting.key));
  if (setting.type == SettingType::number) {
    encoder.field("min", setting.min);
    encoder.field("max", setting.max);
    encoder.field("unit", setting.unit);
  }
  encoder.field("modes", setting.modes);
  encoder.field("set_by_stage", setting.set_by_stage);
  write_objects(out, "choices", choices_of(setting), [&](const FormChoice& choice) {
    write_setting_value(out.key("value"), choice.value);
    encoder.field("label", choice.label);
  });
}

void write_callouts(JsonWriter& out) {
  Encoder encoder{out};
  std::vector<CalloutEntry> callouts = catalogue().callouts;
  std::erase_if(callouts, [](const CalloutEntry& callout) { return callout.rank == 0; });
  write_objects(out, "callouts", callouts, [&](const CalloutEntry& callout) {
    encoder.field("kind", callout.kind);
    encoder.field("from", callout.from);
    encoder.field("text", callout.text);
    encoder.field("short_text", callout.short_text);
    encoder.field("arguments", callout.arguments);
    encoder.field("icon", callout.icon);
    encoder.field("color", callout.color);
    encoder.field("rank", callout.rank);
    encoder.field("style", callout.style);
  });
}

std::string encode_catalogue() {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    write_objects(out, "games", catalogue().games, [&](const GameEntry& game) {
      encoder.field("key", game.key);
      encoder.field("name", game.name);
      encoder.field("about", game.about);
      encoder.field("most_players", game.most_players);
      encoder.field("stages", has_stages(game.key));
    });
    encoder.field("mix", catalogue().mix);
    write_objects(out, "settings", catalogue().settings,
                  [&](const SettingEntry& setting) { write_setting_entry(out, setting); });
    write_objects(out, "stages", built_in_stages(), [&](const SharedStage& stage) {
      encoder.field("name", stage->name);
      encoder.field("title", stage->title);
      encoder.field("harbour", stage->harbour);
    });
    write_objects(out, "harbours", catalogue().harbours, [&](const HarbourEntry& harbour) {
      encoder.field("key", harbour.key);
      encoder.field("name", harbour.name);
    });
    write_objects(out, "things", catalogue().things, [&](const ThingEntry& thing) {
      encoder.field("kind", thing.kind);
      encoder.field("name", thing.name);
      encoder.field("help", thing.help);
      write_new_thing(out.key("new"), thing.kind);
    });
    write_shapes(out.key("crate_shapes"), crate_shapes());
    write_objects(out, "demos", demos(), [&](const Demo& demo) {
      encoder.field("name", demo.name);
      encoder.field("title", demo.title);
      encoder.field("caption", demo.caption);
    });
    write_objects(out, "awards", catalogue().awards, [&](const AwardEntry& award) {
      encoder.field("kind", award.kind);
      encoder.field("icon", award.icon);
      encoder.field("title", award.title);
      encoder.field("best_title", award.best_title);
      encoder.field("deed", award.deed);
    });
    write_callouts(out);
  });
  return out.take_line();
}

}  // namespace

const std::string& catalogue_json() {
  static const std::string json = encode_catalogue();
  return json;
}

}  // namespace interlace
