#include "proto/wire/catalogue_write.hpp"

#include "common/base/overloaded.hpp"
#include "common/game/demos.hpp"
#include "common/game/form.hpp"
#include "common/game/game_picture.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/translations_codec.hpp"
#include "proto/json/game_fields.hpp"

namespace interlace {
namespace {

template <class Items, class Write>
void write_objects(JsonWriter& out, std::string_view key, const Items& items, const Write& write) {
  out.key(key).list([&] {
    for (const auto& item : items) out.object([&] { write(item); });
  });
}

std::vector<std::string> frame_of(const PictureBeat& beat) {
  const View& view = beat.view;
  std::vector rows(view.board.height(), std::string(view.board.width(), '.'));
  const auto paint = [&](const Piece& piece, int sign) {
    for (const Cell cell : cells_of(piece, view.rules.pieces))
      rows[cell.row][cell.col] = static_cast<char>(sign);
  };
  for (int row = 0; row < view.board.height(); ++row) {
    for (int col = 0; col < view.board.width(); ++col) {
      const Tile tile = view.board.at({row, col});
      if (tile != Tile::empty) rows[row][col] = static_cast<char>('A' + owner_of(tile).value_or(0));
    }
  }
  for (const SeatView& seat : view.seats) {
    if (seat.piece) paint(*seat.piece, 'a' + seat.seat);
  }
  for (const Crate& crate : view.crates) paint(crate.piece, crate.dock ? '#' : '$');
  for (const Event& event : beat.events) {
    if (const auto* delivered = std::get_if<Delivered>(&event)) paint(delivered->piece, '*');
    if (const auto* cleared = std::get_if<Cleared>(&event)) {
      for (const int row : cleared->rows) rows[row].assign(view.board.width(), '*');
    }
  }
  return rows;
}

void write_picture(JsonWriter& out, const std::vector<PictureBeat>& beats) {
  Encoder encoder{out};
  const View& first = beats.front().view;
  std::vector<std::pair<Columns, std::optional<Team>>> grounds;
  for (const Crate& crate : first.crates) {
    if (crate.dock) grounds.emplace_back(*crate.dock, std::nullopt);
  }
  for (Team team = 0; team < std::ssize(first.teams); ++team) {
    for (const Columns ground : first.teams[team].ground) grounds.emplace_back(ground, team);
  }
  write_objects(out, "grounds", grounds, [&](const auto& ground) {
    encoder.field("col", ground.first.first);
    encoder.field("width", ground.first.last - ground.first.first);
    encoder.field("team", ground.second);
  });
  out.key("frames").list([&] {
    for (const PictureBeat& beat : beats) encoder.write(frame_of(beat));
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
      out.key("picture").object([&] { write_picture(out, picture_of(game.key)); });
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
    });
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
