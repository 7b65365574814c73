#include "proto/migrations/stored_rules.hpp"

#include "proto/files/puzzle_file.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_parse.hpp"
#include "proto/json/rows.hpp"
#include "tests/proto/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

// No expectation here names a preset's or a default's present value, so all hold when the catalogue changes.

namespace interlace::test {
namespace {

std::string sample_path(const std::string& name) {
  return INTERLACE_SOURCE_DIR "/tests/migrations/samples/" + name;
}

Rules recorded(int format, const std::string& rules) {
  return play_back(R"({"format": )" + std::to_string(format) + R"(, "players": ["A"], "rules": )" + rules +
                   "}")
      .view.rules;
}

/// Each setting that has been released, as `standard` had it but for these.
Rules released_standard_with(const std::string& settings) {
  RulesChange change;
  read_value(parse_line(R"({"mode":"coop","width":null,"height":30,"section_width":20,"pieces":"tetromino",)"
                        R"("randomizer":"bag","previews":3,"gravity_ticks":30,"speed_up":true,)"
                        R"("lock_delay_ticks":30,"push":true,"kicks":true,"hard_drop":true,"hold":true,)"
                        R"("revive":true,"max_lifts":10})"),
             change);
  read_value(parse_line('{' + settings + '}'), change);
  Rules rules{.preset = change.preset.value()};
  for_each_setting([&](std::string_view /*name*/, auto member, auto... /*range*/) { rules.*member = {}; });
  copy_named(change, rules);
  return rules;
}

constexpr const char* first_versus =
    R"("preset":"versus","mode":"versus","section_width":10,"time_limit_ticks":10800)";

}  // namespace

TEST_CASE("in a recording, a preset means what it meant when its format was released") {
  const std::string contest =
      R"("section_width":10,"time_limit_ticks":10800,"shove_ticks":6,"knockout_ticks":300,"steals_and_assists":true)";
  const std::map<std::string, std::string> meanings{
      {"standard", R"("mode":"coop")"},
      {"original", R"("section_width":null,"pieces":"original","randomizer":"uniform","previews":1,)"
                   R"("speed_up":false,"lock_delay_ticks":0,"kicks":false,"hard_drop":false,"hold":false,)"
                   R"("revive":false,"max_lifts":null)"},
      {"versus", R"("mode":"versus","lane_ticks":900,)" + contest},
      {"tug", R"("mode":"tug","speed_up":false,)" + contest},
      {"cargo", R"("mode":"cargo","section_width":10,"knockout_ticks":180,"steals_and_assists":true)"},
      {"sprint",
       R"("width":10,"height":22,"previews":5,"gravity_ticks":60,"speed_up":false,"goal_rows":40)"}};
  for (const auto& meaning : meanings) {
    CAPTURE(meaning.first);
    const std::string preset = R"("preset":")" + meaning.first + '"';
    const Rules rules = released_standard_with(preset + ',' + meaning.second);
    CHECK(recorded(2, '{' + preset + '}') == rules);
    CHECK(recorded(1, '{' + preset + '}') ==
          (meaning.first == "versus" ? released_standard_with(first_versus) : rules));
  }
  CHECK(recorded(1, "{}") == released_standard_with(R"("preset":"standard")"));
}

TEST_CASE("in a stored table or cup, a setting that release 2 left out is off") {
  CHECK(read_stored_rules(parse_line(R"({"preset":"versus"})")) == released_standard_with(first_versus));
  CHECK_FALSE(read_stored_rules(parse_line(R"({"preset":"sprint"})")).goal_rows);
}

TEST_CASE("a recording of format 1 may have keys of its own that format 2 has since taken") {
  const std::string text =
      R"({"format": 1, "players": ["A"], "handicaps": "mine", "position": {"crates": 3}})"
      R"({"tick": 1, "join": "B", "handicap": 2})";
  CHECK(play_back(text).view.seats.at(1).handicap == 0);
  CHECK(refusal_of(replaced(text, R"("format": 1)", R"("format": 2)")) != "it was accepted");
}

TEST_CASE("the sample of format 1 still plays") {
  const auto [view, warning] = play_back(read_file(sample_path("recording-1.jsonl")));
  CHECK(!warning);
  CHECK(view.tick == 60);
  CHECK(view.lines == 1);
  CHECK(view.score == 150);
  CHECK(row_text(view.board.row(9)) == ".##....##.");
  REQUIRE(view.seats.size() == 2);
  CHECK(view.seats[0].name == "Cy");
  CHECK(view.seats[1].name == "波");
  CHECK(view.seats[1].score == 140);
  CHECK(view.seats[1].piece == Piece{0, 1, 5, 0});
}

TEST_CASE("the sample of format 2 still plays, with its teams and handicaps") {
  const View view = play_back(read_file(sample_path("recording-2.jsonl"))).view;
  CHECK(view.crates.empty());
  CHECK(view.teams.at(1).crates == 1);
  CHECK(view.teams.at(1).score == 3 * view.score);
  CHECK(view.seats.at(2).team == 1);
  CHECK(view.seats.at(2).handicap == 1);
}

TEST_CASE("rounds that release 2 recorded end as their last lines say, and also when written anew") {
  const std::string name =
      GENERATE("recording-1-bots.jsonl", "recording-2-tug.jsonl", "recording-2-stage.jsonl");
  std::istringstream in{read_file(sample_path(name))};
  RecordingReader reader{in, name};
  Game game{reader.setup()};
  std::string again = encode_header(reader.setup());
  while (const auto step = reader.play_next(game)) again += encode_step(*step);
  CHECK(outcome_of(game.view()).score == reader.result().value().score);
  CHECK(game.lines() == reader.result().value().lines);
  CHECK(play_back(again).view == game.view());
}

// When a built-in stage is rebuilt, RecordedRules must go on giving its old form to recordings that name it.
TEST_CASE("a stage that a recording names is the one that was released") {
  const SharedStage first = play_back(read_file(sample_path("recording-2-stage.jsonl"))).view.rules.stage;
  CHECK(recorded(2, R"({"stage": "first"})").stage == first);
  CHECK(recorded(2, R"({"stage": 6})").stage == read_stage_file(sample_path("stage-1.json")));
}

TEST_CASE("the sample of a puzzle still opens, with the rules that it had") {
  const Puzzle puzzle = read_puzzle(sample_path("puzzle-1.jsonl"));
  Game game{puzzle.setup};
  for (const Step& step : puzzle.solution) {
    game.run_until(step.tick);
    game.apply(step.deed);
  }
  CHECK(game.lines() == puzzle.goal.rows);
  CHECK(game.lines() > 0);
}

TEST_CASE("a recording from a later version is refused as such") {
  using Catch::Matchers::EndsWith;
  const std::string header = encode_header({.players = {{0, "A"}}});
  CHECK_THAT(refusal_of(replaced(header, R"("format":3)", R"("format":4)")),
             EndsWith("reads up to format 3"));
  CHECK_THAT(refusal_of(replaced(header, R"("height")", R"("wind":3,"height")")),
             EndsWith(R"(a newer Interlace wrote this file; this one has no setting "wind")"));
  CHECK_THAT(refusal_of(replaced(header, R"("standard")", R"("regatta")")),
             EndsWith(R"(a newer Interlace wrote this file; this one has no preset "regatta")"));
}

}  // namespace interlace::test
