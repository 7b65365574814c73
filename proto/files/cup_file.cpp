#include "proto/files/cup_file.hpp"

#include "common/base/text.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {

// These are found by argument-dependent lookup, which does not see into an unnamed namespace.

void describe(Of<CupEntry> /*tag*/, const auto& field) {
  constexpr Range points_range{0, 1'000'000};
  field("name", &CupEntry::name);
  field("points", &CupEntry::points, Spec{points_range});
  field("gained", &CupEntry::gained, Spec{points_range, false});
  field("id_hash", &CupEntry::id_hash, may_omit);
}

void describe(Of<CupProgress> /*tag*/, const auto& field) {
  field("rounds", &CupProgress::rounds, Spec{{1, max_cup_rounds}});
  field("played", &CupProgress::played, Spec{{0, max_cup_rounds}});
  field("mix", &CupProgress::mix);
  field("standings", &CupProgress::entries);
  field("rules", &CupProgress::rules);
}

void describe(Of<SavedCup> /*tag*/, const auto& field) {
  field("saved", &SavedCup::saved);
  field("cup", &SavedCup::progress);
  field("asked_rounds", &SavedCup::asked_rounds, Spec{{0, max_cup_rounds}});
  field("asked_rules", &SavedCup::asked_rules);
}

std::string encode_cup(const SavedCup& cup) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("format", cup_format);
    encoder.fields(cup);
  });
  return out.take_line();
}

SavedCup read_cup(const JsonValue& json) {
  check_format(json, cup_format);
  json.at("cup").at("standings").items({0, max_cup_standings - max_seats});
  auto cup = Decoder{}.read<SavedCup>(json);
  json.at("cup").at("played").integer({0, cup.progress.rounds - 1});
  for (CupEntry& entry : cup.progress.entries) entry.name = clean_name(entry.name);
  return cup;
}

}  // namespace interlace
