#include "proto/json/game_fields.hpp"
#include "common/base/text.hpp"

namespace interlace {

void write_value(JsonWriter& out, Columns columns) {
  out.object([&] {
    out.key("col").number(columns.first);
    out.key("width").number(columns.last - columns.first);
  });
}

void read_value(const JsonValue& json, Columns& columns) {
  columns.first = json.at("col").integer(column_range);
  columns.last = columns.first + json.at("width").integer({1, width_range.max - columns.first});
}

void write_value(JsonWriter& out, const TeamStanding& team) {
  Encoder encoder{out};
  out.object([&] {
    encoder.field("score", team.score);
    encoder.field("crates", team.crates);
    encoder.field("ground", team.ground);
  });
}

void read_value(const JsonValue& json, TeamStanding& team) {
  team.score = json.at("score").whole(a_total.range);
  team.crates = json.at("crates").integer(a_count.range);
  for (const JsonValue& item : json.at("ground").items({0, max_seats}))
    read_value(item, team.ground.emplace_back());
}

void write_value(JsonWriter& out, const Shared<Campaign>& campaign) {
  campaign ? Encoder{out}.write(*campaign) : out.null();
}

void read_value(const JsonValue& json, Shared<Campaign>& campaign) {
  campaign = json.is_null() ? Shared<Campaign>{} : Shared{Decoder{}.read<Campaign>(json)};
}

void write_value(JsonWriter& out, const Shared<Cup>& cup) {
  cup ? Encoder{out}.write(*cup) : out.null();
}

void read_value(const JsonValue& json, Shared<Cup>& cup) {
  cup.reset();
  if (json.is_null()) return;
  json.at("standings").items({0, max_cup_standings});
  Cup read = Decoder{}.read<Cup>(json);
  for (CupStanding& standing : read.standings) standing.name = printable(standing.name, 2 * max_name_length);
  cup = Shared{std::move(read)};
}

}  // namespace interlace
