#include "proto/files/evening_file.hpp"

#include "common/base/text.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"
#include "proto/migrations/cup_1.hpp"

namespace interlace {

// These are found by argument-dependent lookup, which does not see into an unnamed namespace.

void describe(Of<SavedPlayer> /*tag*/, const auto& field) {
  field("line", &SavedPlayer::line, a_count);
  field("name", &SavedPlayer::name);
  field("seat", &SavedPlayer::seat, a_seat);
  field("team", &SavedPlayer::team, Spec{team_range});
  field("handicap", &SavedPlayer::handicap, Spec{handicap_range});
  field("points", &SavedPlayer::points, Spec{cup_points_range});
  field("gained", &SavedPlayer::gained, Spec{cup_points_range});
  field("asked", &SavedPlayer::asked, may_omit);
}

void describe(Of<SavedPerson> /*tag*/, const auto& field) {
  field("person", &SavedPerson::number, Spec{{1, a_count.range.max}});
  field("id", &SavedPerson::id);
  field("device", &SavedPerson::device);
  field("address", &SavedPerson::address);
  field("bot", &SavedPerson::bot);
  field("returns", &SavedPerson::returns);
  field("arrival", &SavedPerson::arrival, a_count);
  field("plays", &SavedPerson::plays);
  field("admin", &SavedPerson::admin);
  field("muted", &SavedPerson::muted);
  field("banned", &SavedPerson::banned);
  field("players", &SavedPerson::players);
  field("table", &SavedPerson::table, a_table);
}

void describe(Of<CrowdRules> /*tag*/, const auto& field) {
  field("table_size", &CrowdRules::table_size, a_table_size);
  field("names", &CrowdRules::names);
  field("auto_next", &CrowdRules::auto_next, an_auto_next);
}

void describe(Of<CupPlan> /*tag*/, const auto& field) {
  field("rounds", &CupPlan::rounds, Spec{{0, max_cup_rounds}});
  field("played", &CupPlan::played, Spec{{0, max_cup_rounds}});
  field("mix", &CupPlan::mix);
  field("mix_settings", &CupPlan::mix_settings);
}

void describe(Of<Programme> /*tag*/, const auto& field) {
  field("rules", &Programme::rules);
  field("cup", &Programme::cup);
  field("host_only", &Programme::host_only);
}

void describe(Of<Evening> /*tag*/, const auto& field) {
  field("programme", &Evening::programme);
  field("locked", &Evening::locked);
  field("chat", &Evening::chat);
  field("spectators_muted", &Evening::spectators_muted);
  field("stages_open", &Evening::stages_open);
  field("listed", &Evening::listed, may_omit);
  field("crowd", &Evening::crowd, may_omit);
  field("appointed", &Evening::appointed);
  field("last_number", &Evening::last_number, a_count);
  field("people", &Evening::people);
}

void describe(Of<ServerCommand> /*tag*/, const auto& field) {
  field("name", &ServerCommand::name);
  field("bind", &ServerCommand::bind);
  field("port", &ServerCommand::port);
  field("rules", &ServerCommand::rules);
  field("cup", &ServerCommand::cup_rounds, Spec{{0, max_cup_rounds}});
  field("cup_mix", &ServerCommand::cup_mix);
  field("host_only", &ServerCommand::host_only);
  field("crowd", &ServerCommand::crowd, may_omit);
}

void describe(Of<SavedEvening> /*tag*/, const auto& field) {
  field("saved", &SavedEvening::saved);
  field("command", &SavedEvening::command);
  field("port", &SavedEvening::port);
  field("evening", &SavedEvening::evening);
}

std::string encode_evening(const SavedEvening& saved) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", evening_format);
    encoder.fields(saved);
  });
  return out.take_line();
}

SavedEvening read_evening(const JsonValue& json) {
  check_format(json, evening_format);
  const bool is_current = json.at("format").integer({1, evening_format}) == evening_format;
  SavedEvening saved = is_current ? Decoder{}.read<SavedEvening>(json) : evening_of_cup_1(json);
  Evening& evening = saved.evening;
  if (evening.people.size() > most_people_known) json.refuse("it has more people than a room knows");
  if (evening.has_cup_under_way() && evening.programme->cup.played >= evening.programme->cup.rounds)
    json.refuse("its cup has no round left to play");
  for (SavedPerson& person : evening.people) {
    for (SavedPlayer& player : person.players) {
      player.name = clean_name(player.name);
      if (player.asked) player.asked = clean_name(*player.asked);
    }
  }
  return saved;
}

}  // namespace interlace
