#include "proto/files/score_tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <map>

#include "proto/files/rules_codec.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/json/doubts.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {
namespace {

void doubt_other_keys(const JsonValue& object, const std::vector<std::string_view>& known, Doubts& doubts) {
  for (const JsonValue& member : object.members()) {
    if (std::ranges::count(known, member.key) == 0) attempt(doubts, [&] { refuse_key(member, known); });
  }
}

ScoreTable read_score_table(const JsonValue& json, Doubts& doubts) {
  std::vector<std::string_view> entry_keys;
  describe(Of<ScoreEntry>{}, [&](std::string_view key, auto&&... /*rest*/) { entry_keys.push_back(key); });
  doubt_other_keys(json, {"rules", "players", "entries"}, doubts);
  ScoreTable table{Decoder{}.read<Rules>(json.at("rules")), json.at("players").integer({1, max_seats}), {}};
  for (const JsonValue& item : json.at("entries").items()) {
    attempt(doubts, [&] {
      doubt_other_keys(item, entry_keys, doubts);
      make_safe(table.entries.emplace_back(Decoder{}.read<ScoreEntry>(item)));
    });
  }
  return table;
}

std::string score_line_of(const ScoreTable& table) {
  JsonWriter out;
  Encoder encoder{out};
  out.object([&] {
    encoder.field("rules", table.rules);
    encoder.field("players", table.players);
    encoder.field("entries", table.entries);
  });
  return out.take_line();
}

std::string latest_date(const ScoreTable& table) {
  return std::ranges::max(table.entries, {}, &ScoreEntry::date).date;
}

}  // namespace

ScoresRead read_scores(std::istream& in) {
  TextSource source{in};
  const auto header = parse_next(source);
  if (!header) throw BadValue{"the file is empty", 1};
  ScoresRead read{check_format(*header, scores_format)};
  Doubts doubts;
  doubt_other_keys(*header, {"format"}, doubts);
  while (const auto json = parse_next(source))
    attempt(doubts, [&] { read.tables.push_back(read_score_table(*json, doubts)); });
  read.tables = merged(std::move(read.tables));
  if (!doubts.empty()) read.doubt = doubts.front();
  return read;
}

std::string encode_scores(const std::vector<ScoreTable>& tables) {
  std::string text = fmt::format("{{\"format\":{}}}\n", scores_format);
  for (const ScoreTable& table : tables) text += score_line_of(table);
  return text;
}

std::vector<ScoreTable> merged(std::vector<ScoreTable> tables) {
  std::vector<ScoreTable> result;
  std::map<std::string, std::size_t> places;
  for (ScoreTable& table : tables) {
    if (table.entries.empty()) continue;
    const auto [place, is_new] =
        places.emplace(score_line_of({table.rules, table.players, {}}), result.size());
    if (is_new) result.push_back({table.rules, table.players, {}});
    std::ranges::move(table.entries, std::back_inserter(result[place->second].entries));
  }
  for (ScoreTable& table : result) {
    std::ranges::stable_sort(table.entries, std::greater{},
                             [&](const ScoreEntry& entry) { return merit_of(table.rules, entry); });
    if (table.entries.size() > score_table_size) table.entries.resize(score_table_size);
  }
  std::ranges::stable_sort(result, std::greater{}, latest_date);
  return result;
}

}  // namespace interlace
