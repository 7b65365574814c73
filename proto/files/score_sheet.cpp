#include "proto/files/score_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <iterator>
#include <map>
#include <ranges>
#include <utility>

#include "common/base/spelling.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/score_codec.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/json_rewrite.hpp"

namespace interlace {
namespace {

/// A host can change the rules for ever, and each table keeps replays from being removed.
constexpr int most_tables = 1000;

/// In ticks, up to a minute. Tables that took no time to make go first, so a flood of them evicts no real
/// one.
int play_in(const ScoreTable& table) {
  int ticks = 0;
  for (const ScoreEntry& entry : table.entries) ticks = std::min(ticks + entry.ticks, 60 * ticks_per_second);
  return ticks;
}

std::vector<std::string_view> entry_keys() {
  std::vector<std::string_view> keys;
  describe(Of<ScoreEntry>{}, [&](std::string_view key, auto&&... /*rest*/) { keys.push_back(key); });
  return keys;
}

std::string empty_table_text(const Rules& rules, int players) {
  JsonWriter out;
  out.object([&] {
    write_value(out.key("rules"), rules);
    out.key("players").number(players);
    out.key("entries").list([] {});
  });
  return out.take_line();
}

JsonValue json_of(const ScoreEntry& entry) {
  JsonWriter out;
  Encoder{out}.write(entry);
  return parse_line(out.take_line());
}

std::optional<std::int64_t> merit_if_understood(const Rules& rules, const JsonValue& entry) {
  try {
    return merit_of(rules, Decoder{}.read<ScoreEntry>(entry));
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

bool is_later_format(const JsonValue& format) {
  const auto* whole = std::get_if<std::int64_t>(&format.content);
  const auto* real = std::get_if<double>(&format.content);
  return (whole != nullptr && *whole > scores_format) || (real != nullptr && *real > scores_format);
}

std::string latest_date(const ScoreTable& table) {
  return std::ranges::max(table.entries, {}, &ScoreEntry::date).date;
}

}  // namespace

ScoreSheet::ScoreSheet() : header_(parse_line(fmt::format(R"({{"format":{}}})", scores_format))) {}

ScoreSheet::ScoreSheet(std::istream& in) {
  TextSource source{in};
  auto header = parse_next(source);
  if (!header) throw BadValue{"the file is empty", 1};
  header_ = std::move(*header);
  newer_ = is_later_format(header_.at("format"));
  if (!newer_) header_.at("format").whole({1, scores_format});
  check_spelling(header_, {"format"});
  try {
    while (auto json = parse_next(source)) {
      auto table = read_table(*json);
      lines_.push_back({std::move(*json), std::move(table)});
    }
  } catch (const BadValue&) {
    // A later format need not be JSON beyond its header.
    if (!newer_) throw;
  }
}

std::vector<ScoreTable> ScoreSheet::tables() const {
  std::vector<ScoreTable> tables;
  for (const Line& line : lines_) {
    if (line.table) tables.push_back(*line.table);
  }
  return tables;
}

void ScoreSheet::enter(const ScoredRound& round) {
  const auto line = line_for(round);
  auto& entries = std::ranges::find(line->json.children, "entries", &JsonValue::key)->children;
  const auto merit = [&](const JsonValue& entry) { return merit_if_understood(round.rules, entry); };
  entries.push_back(json_of(round.entry));
  std::ranges::stable_sort(entries, std::greater{}, merit);
  // A table that was longer already is someone else's choice.
  if (std::ssize(line->table->entries) == score_table_size) entries.erase(entries.begin() + score_table_size);
  line->table = read_table(line->json);
  std::rotate(lines_.begin(), line, line + 1);
}

std::string ScoreSheet::text() const {
  std::string text = on_one_line(header_);
  for (const Line& line : lines_) text += on_one_line(line.json);
  return text;
}

std::optional<ScoreTable> ScoreSheet::read_table(const JsonValue& json) {
  try {
    check_spelling(json, {"rules", "players", "entries"});
    const auto rules = read_rules(json.at("rules"));
    if (!rules) return std::nullopt;
    ScoreTable table{*rules, json.at("players").integer({1, max_seats}), {}};
    for (const JsonValue& item : json.at("entries").items()) {
      try {
        check_spelling(item, entry_keys());
        make_safe(table.entries.emplace_back(Decoder{}.read<ScoreEntry>(item)));
      } catch (const BadValue& fault) {
        note(fault);
      }
    }
    return table;
  } catch (const BadValue& fault) {
    note(fault);
    return std::nullopt;
  }
}

std::optional<Rules> ScoreSheet::read_rules(const JsonValue& json) {
  check_spelling(json, setting_keys());
  try {
    Rules rules;
    read_value(json, rules);
    return rules;
  } catch (const BadValue&) {
    // A later version may have any other setting, preset or range.
    return std::nullopt;
  }
}

void ScoreSheet::check_spelling(const JsonValue& object, const std::vector<std::string_view>& known) {
  for (const JsonValue& member : object.members()) {
    if (doubt_ || std::ranges::find(known, member.key) != known.end()) continue;
    if (const auto meant = mistyped_key(member.key, known)) {
      note(BadValue{fmt::format("unknown key {}; did you mean \"{}\"?", in_quotes(member.key), *meant),
                    member.line});
    }
  }
}

void ScoreSheet::note(const BadValue& fault) {
  if (!doubt_) doubt_ = fault;
}

std::vector<ScoreSheet::Line>::iterator ScoreSheet::line_for(const ScoredRound& round) {
  const auto found =
      std::ranges::find_if(lines_, [&](const Line& it) { return it.table && belongs_in(round, *it.table); });
  if (found != lines_.end()) return found;
  const auto is_understood = [](const Line& it) { return it.table.has_value(); };
  if (std::ranges::count_if(lines_, is_understood) >= most_tables) {
    const auto worth = [](const Line& it) { return it.table ? play_in(*it.table) : INT_MAX; };
    lines_.erase(std::ranges::min_element(std::views::reverse(lines_), {}, worth).base() - 1);
  }
  return lines_.insert(lines_.end(), Line{parse_line(empty_table_text(round.rules, round.players)),
                                          ScoreTable{round.rules, round.players, {}}});
}

std::vector<ScoreTable> merged(std::vector<ScoreTable> tables) {
  std::vector<ScoreTable> result;
  std::map<std::string, std::size_t> places;
  for (ScoreTable& table : tables) {
    if (table.entries.empty()) continue;
    const auto [place, is_new] = places.emplace(empty_table_text(table.rules, table.players), result.size());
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
