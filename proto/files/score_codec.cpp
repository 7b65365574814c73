#include "proto/files/score_codec.hpp"

#include <algorithm>

#include "proto/files/rules_codec.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {

namespace {

void tame_names(std::vector<std::string>& names) {
  if (names.size() > max_seats) names.resize(max_seats);
  for (std::string& name : names) name = clean_name(name);
}

bool is_bare_file_name(const std::string& name) {
  constexpr std::size_t longest = 255;
  return name.size() <= longest && name == printable(name) && !name.starts_with('.') &&
         name.find_first_of("/\\:") == std::string::npos;
}

ScoreTable read_score_table(const JsonValue& json) {
  ScoreTable table;
  read_value(json.at("rules"), table.rules);
  table.players = json.at("players").integer({1, max_seats});
  for (const JsonValue& item : json.at("entries").items({0, score_table_size})) {
    auto entry = Decoder{}.read<ScoreEntry>(item);
    make_safe(entry);
    // Someone may have edited the file.
    table.entries.insert(
        std::ranges::upper_bound(table.entries, entry.score, std::greater{}, &ScoreEntry::score), entry);
  }
  return table;
}

void check_scores_format(const JsonValue& header) {
  try {
    check_format(header, scores_format);
  } catch (const BadValue& fault) {
    const JsonValue& format = header.at("format");
    const auto* whole = std::get_if<std::int64_t>(&format.content);
    const auto* real = std::get_if<double>(&format.content);
    if ((whole != nullptr && *whole > scores_format) || (real != nullptr && *real > scores_format)) {
      throw NewerScores{fault};
    }
    throw;
  }
}

}  // namespace

void make_safe(ScoreEntry& entry) {
  constexpr int longest_date = 32;
  entry.date = clean_name(entry.date, longest_date);
  tame_names(entry.names);
  if (!is_bare_file_name(entry.replay)) entry.replay.clear();
}

void make_safe(RoundResult& result) {
  tame_names(result.names);
  tame_names(result.winners);
}

std::string encode_scores(std::span<const ScoreTable> tables) {
  JsonWriter header;
  header.object([&] { header.key("format").number(scores_format); });
  std::string text = header.take_line();
  for (const ScoreTable& table : tables) {
    JsonWriter out;
    out.object([&] {
      write_value(out.key("rules"), table.rules);
      out.key("players").number(table.players);
      Encoder{out}.field("entries", table.entries);
    });
    text += out.take_line();
  }
  return text;
}

std::vector<ScoreTable> read_scores(std::istream& in) {
  TextSource source{in};
  const auto header = parse_next(source);
  if (!header) throw BadValue{"the file is empty", 1};
  check_scores_format(*header);
  std::vector<ScoreTable> tables;
  while (const auto table = parse_next(source)) tables.push_back(read_score_table(*table));
  return tables;
}

}  // namespace interlace
