#include <sstream>

#include "client/settings/settings.hpp"
#include "common/content/content.hpp"
#include "common/puzzle/puzzle_run.hpp"
#include "proto/files/evening_file.hpp"
#include "proto/files/puzzle_file.hpp"
#include "proto/files/recording.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/score_tables.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/files/timeline.hpp"
#include "proto/json/json_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/migrations/settings_1.hpp"
#include "server/room/room.hpp"
#include "server/room/shelf/stage_card.hpp"
#include "server/workshop/examination.hpp"
#include "server/workshop/stage_link.hpp"
#include "tests/fuzz/target.hpp"

namespace interlace::fuzz {
namespace {

/// What `read` makes of the text, or nothing if it refuses that as it should.
template <class Read>
auto accepted(const std::string& text, const Read& read) {
  std::istringstream in{text};
  std::optional<decltype(read(in))> result;
  try {
    result = read(in);
  } catch (const FileError& error) {
    expect_printable(error.what());
  }
  return result;
}

/// A good step may be a day into the round, and playing up to it would look like a hang.
bool takes_long(const std::string& text) {
  std::istringstream in{text};
  try {
    TextSource source{in};
    while (const auto value = parse_next(source)) {
      const JsonValue* tick = value->find("tick");
      if (tick != nullptr && tick->integer({0, max_ticks}) > 2000) return true;
    }
  } catch (const BadValue&) {
    return false;
  }
  return false;
}

void recordings(const std::string& input) {
  if (takes_long(input)) return;
  std::string rewritten;
  const auto play = [&](std::istream& in) {
    RecordingReader reader{in, "file"};
    Game game{reader.setup()};
    rewritten = encode_header(reader.setup());
    while (const auto step = reader.play_next(game)) rewritten += encode_step(*step);
    return game.view();
  };
  const auto end = accepted(input, play);
  if (!end) return;
  // A header cannot know of a handicap that only a latecomer has, and the programs give none.
  const bool may_differ =
      rewritten.starts_with(R"({"format":1)") && rewritten.find(R"("handicap":)") != std::string::npos;
  expect(may_differ || accepted(rewritten, play) == end, "a recording that is written again plays the same");
  std::istringstream in{input};
  Timeline timeline{in, "file"};
  timeline.seek(timeline.length());
  expect(timeline.view().board == end->board, "seeking ends where playing does");
}

std::vector<std::string> recording_seeds() {
  const std::string steps = encode_step({1, Act{0, Action::drop}}) + encode_step({9, Join{"Cy", 1}}) +
                            encode_step({9, Act{1, Action::cw}}) + encode_step({20, Away{0}}) +
                            encode_step({30, Back{0}}) + encode_step({40, Leave{1}}) +
                            encode_step({90, Wait{}});
  const std::string plain = R"({"format": 1, "seed": 7, "players": ["Ana", null, "Bo"]} /* c */)" + steps;
  std::string wide = "\xFF\xFE";
  for (const char c : plain) wide += {c, '\0'};
  return {
      plain,
      wide,
      encode_header({rules_of(Preset::tug), 1, {{0, "A"}, {2, "B"}}, {}, {{0, 1}}, {{2, 3}}, {2, 0}}) + steps,
      R"({"format": 2, "players": ["A", null, "B"], "rules": {"preset": "cargo", "gravity_ticks": 1},
          "position": {"crates": [{"shape": "cup", "row": 5, "col": 2, "dock": {"col": 1, "width": 6}}]}})" +
          steps,
      encode_header({.rules = rules_of(Preset::original), .players = {{0, "波"}}}) + steps,
      R"({"format": 1, "players": ["A", null, "B"], "rules": )" + std::string{odd_rules} +
          R"(, "position": {"rows": ["0#.2###."], "pieces": [{"seat": 0, "shape": "bar", "row": 2, "col": 1,
              "rotation": 1}]}} // c)" +
          '\n' + steps};
}

Rules read_rules_text(std::istream& in) {
  RulesChange change;
  read_json(in, "file", [&](const JsonValue& json) { read_value(json, change); });
  return changed({}, change);
}

void rules_files(const std::string& input) {
  const auto rules = accepted(input, read_rules_text);
  if (!rules) return;
  JsonWriter out;
  write_value(out, change_to(*rules));
  expect(accepted(out.take_line(), read_rules_text) == rules, "rules survive being written");
  Game game{Setup{.rules = *rules, .players = {{0, "Ana"}, {1, "Bo"}}}};
  for (int turn = 0; turn < 16; ++turn) {
    game.apply(turn / 8, static_cast<Action>(turn % 8));
    game.run_tick();
  }
}

std::vector<std::string> rules_seeds() {
  JsonWriter out;
  write_value(out, Rules{});
  const std::string stage =
      R"({"stage": {"title": "T", "width": 10, "height": 10, "rows": ["##........"], "gravity_ticks": 1,
      "stars": [{"percent": 1}, {"percent": 50, "rows": 1}, {"percent": 100}],
      "crates": [{"second": 0, "shape": "plank", "col": 3, "row": 2, "rotation": 1, "dock": {"col": 5, "width": 2}, "crew": 1}]}})";
  return {odd_rules,
          stage,
          R"({"stage": "ledge", "lives": 2})",
          R"({"preset": "tug", "lane_ticks": 3, "shove_ticks": 2})",
          out.take_line(),
          "\xEF\xBB\xBF{\" Pieces\": \"LARGE\", \"height\": 12.0} // c"};
}

Settings read_settings_text(std::istream& in) {
  Settings settings;
  read_json(in, "file", [&](const JsonValue& json) {
    Doubts doubts;
    JsonValue object = json;
    JsonValue retired = json;
    migrate_settings(object, retired, {{"Y", "Z"}, {"Z", "Y"}});
    read_settings(object, settings, doubts);
  });
  return settings;
}

void settings_files(const std::string& input) {
  const auto settings = accepted(input, read_settings_text);
  if (!settings) return;
  expect(accepted(encode_settings(*settings), read_settings_text) == settings,
         "settings survive being saved");
}

std::vector<std::string> settings_seeds() {
  return {R"({"format": 1, "name": "Ana", "controls": {"alone": {"cw": "Y"}, "pad1": {"hold": "Z+"}}})",
          R"({"format": 2, "keys": {"pad1": {"hold": "no such button"}}})",
          encode_settings({.name = "波", .recent_servers = {"[::1]:5"}, .solved = {"puzzles/nudge"}})};
}

std::vector<ScoreTable> read_scores_text(std::istream& in) {
  ScoresRead read;
  reading_file("file", [&] { read = read_scores(in); });
  return read.tables;
}

void score_files(const std::string& input) {
  auto tables = accepted(input, read_scores_text);
  if (!tables) return;
  for (const ScoreTable& table : *tables) {
    for (const ScoreEntry& entry : table.entries) {
      expect(entry.replay.find('/') == std::string::npos, "a replay is in the replay folder");
      for (const std::string& name : entry.names) expect_printable(name + entry.date);
    }
  }
  enter_score(*tables, {.entry = {.names = {"Ana"}, .score = 50}});
  expect(accepted(encode_scores(*tables), read_scores_text) == merged(*tables), "scores survive being saved");
}

std::vector<std::string> score_seeds() {
  const ScoreTable alone{
      {}, 1, {{"2026-01-31T20:15:00Z", {"Ana"}, 900, 4, 600, false, "2026-01-31T20-15-00Z.jsonl"}}};
  const ScoreTable versus{rules_of(Preset::versus), 2, {{.names = {"波", "Cy"}, .score = 1, .bots = true}}};
  return {encode_scores({alone}),
          encode_scores({alone, versus}) + R"({"rules": {"wind": 1.5}, "players": 1, "entries": []})"};
}

SavedEvening read_evening_text(std::istream& in) {
  SavedEvening saved;
  read_json(in, "file", [&](const JsonValue& json) { saved = read_evening(json); });
  return saved;
}

void cup_files(const std::string& input) {
  const auto saved = accepted(input, read_evening_text);
  if (!saved) return;
  Room room{{.evening = saved->evening}, [] { return std::uint64_t{1}; }};
  room.advance(Time{1h});
  room.receive(room.connect("here"), Hello{.players = {"Bo"}});
  for (const SeatView& seat : room.view().seats) expect_printable(seat.name);
  expect(accepted(encode_evening(*saved), read_evening_text) == saved, "an evening survives being saved");
}

std::vector<std::string> cup_seeds() {
  const SavedPerson away{
      .number = 1, .id = "0a", .returns = true, .plays = true, .players = {{2, "波", 0, 1, 1, 3, 3}}};
  const SavedPerson gone{.number = 3, .banned = true, .players = {{.line = 4, .name = "Bo", .points = 1}}};
  return {
      encode_evening(
          {.evening = {.programme = Programme{rules_of(Preset::tug), {3, 1, true}}, .people = {away, gone}}}),
      R"({"format":1,"saved":1,"asked_rounds":3,"asked_rules":{},"cup":{"rounds":3,"played":1,"mix":true,"rules":{},)"
      R"("standings":[{"name":"Bo","points":3,"id_hash":7}]}})"};
}

void puzzle_files(const std::string& input) {
  if (takes_long(input)) return;
  const auto puzzle = accepted(input, [](std::istream& in) { return read_puzzle(in, "file"); });
  if (!puzzle) return;
  expect_printable(puzzle->title.in("zh") + puzzle->hint.in("en"));
  PuzzleRun run{*puzzle};
  for (const Seat seat : run.playable()) run.apply(seat, Action::drop);
  run.demonstrate();
  for (int tick = 0; tick < 200; ++tick) run.run_tick();
  expect(run.view().board.width() >= width_range.min, "a puzzle has a board");
}

std::vector<std::string> puzzle_seeds() {
  std::vector<std::string> seeds;
  for (const char* folder : {"tutorial", "puzzles"}) {
    for (const EmbeddedFile& file : content_in(folder)) seeds.emplace_back(file.bytes);
  }
  return seeds;
}

void stage_texts(const std::string& input) {
  const StageReport report = report_on({.text = input});
  if (report.fault) {
    expect_printable(*report.fault);
    return;
  }
  expect_printable(report.stage->title.in("zh") + report.stage->hint.in("en"));
  expect(stage_in(report.link) == report.stage, "a stage comes back whole from its link");
  expect(std::ssize(card_of({.stage = report.stage}).picture) == report.stage->bay.height(),
         "it has a picture");
}

std::vector<std::string> stage_seeds() {
  std::vector<std::string> seeds{"```json\n{“format”: 2,}\n```", link_of(built_in_stages().back())};
  for (const EmbeddedFile& file : content_in("stages")) seeds.emplace_back(file.bytes);
  return seeds;
}

}  // namespace

std::vector<Target> file_targets() {
  return {{"recordings", recordings, recording_seeds},
          {"rules", rules_files, rules_seeds},
          {"settings", settings_files, settings_seeds},
          {"scores", score_files, score_seeds},
          {"cups", cup_files, cup_seeds},
          {"puzzles", puzzle_files, puzzle_seeds},
          {"stages", stage_texts, stage_seeds}};
}

}  // namespace interlace::fuzz
