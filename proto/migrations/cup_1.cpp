#include "proto/migrations/cup_1.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/game/mix.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/fields.hpp"

namespace interlace {
namespace {

template <class T>
std::optional<T> value_if_any(const JsonValue& json, std::string_view key, Range range) {
  const JsonValue* found = json.find(key);
  return found != nullptr ? Decoder{}.read<std::optional<T>>(*found, Spec{range}) : std::nullopt;
}

/// Its `id_hash` is how today's digest begins. Those who shared one were at one keyboard.
void add_standing(const JsonValue& standing, Evening& evening) {
  const auto hash = value_if_any<std::uint32_t>(standing, "id_hash", any_total);
  const std::string id = hash ? fmt::format("{:08x}", *hash) : "";
  auto person = std::ranges::find(evening.people, id, &SavedPerson::id);
  if (!hash || person == evening.people.end())
    person = evening.people.insert(evening.people.end(), {.number = ++evening.last_number, .id = id});
  person->players.push_back({.line = ++evening.last_number,
                             .name = standing.at("name").text(),
                             .points = standing.at("points").integer(cup_points_range),
                             .gained = value_if_any<int>(standing, "gained", cup_points_range).value_or(0)});
}

}  // namespace

SavedEvening evening_of_cup_1(const JsonValue& json) {
  const JsonValue& cup = json.at("cup");
  SavedEvening saved{.saved = json.at("saved").whole(any_total)};
  saved.command.rules = Decoder{}.read<Rules>(json.at("asked_rules"));
  saved.command.cup_rounds = value_if_any<int>(json, "asked_rounds", {0, max_cup_rounds});
  saved.evening.programme = {.rules = Decoder{}.read<Rules>(cup.at("rules")),
                             .cup = {.rounds = cup.at("rounds").integer({1, max_cup_rounds}),
                                     .played = cup.at("played").integer({0, max_cup_rounds}),
                                     .mix = cup.at("mix").boolean()}};
  if (saved.evening.programme->cup.mix)
    saved.evening.programme->cup.mix_settings = settings_for_mix(saved.command.rules);
  for (const JsonValue& standing : cup.at("standings").items({0, max_cup_standings}))
    add_standing(standing, saved.evening);
  return saved;
}

}  // namespace interlace
