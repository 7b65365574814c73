#include "proto/files/rules_codec.hpp"
#include "proto/files/stage_file.hpp"
#include "proto/json/json_parse.hpp"
#include "tests/proto/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

std::string written(const auto& value) {
  JsonWriter out;
  write_value(out, value);
  return out.take_line();
}

Rules rules_in_header(int format, const std::string& rules) {
  return play_back(R"({"format": )" + std::to_string(format) + R"(, "players": ["A"], "rules": )" + rules +
                   "}")
      .view.rules;
}

constexpr std::string_view small_stage =
    R"({"format": 1, "title": "T", "rows": ["##.................."],
        "crates": [{"second": 1, "col": 3, "dock": {"col": 8, "width": 4}}]})";

}  // namespace

TEST_CASE("a setting that is off stays off, in whichever way the rules travel") {
  Rules rules = rules_of(Preset::versus);
  rules.lane_ticks = std::nullopt;
  CHECK(written(rules).find(R"("lane_ticks":null)") != std::string::npos);
  Rules read;
  read_value(parse_line(written(rules)), read);
  CHECK(read == rules);
  CHECK(play_back(encode_header({rules, 0, {{0, "A"}}})).view.rules == rules);
  CHECK(changed({}, change_to(rules)) == rules);
  CHECK(changed(rules_of(Preset::versus), change_between(rules_of(Preset::versus), rules)) == rules);
  CHECK(written(change_between({}, rules_of(Preset::versus))) == "{\"preset\":\"versus\"}\n");
}

TEST_CASE("the built-in stages keep their names, last two to three minutes, and travel whole") {
  std::vector<std::string> names;
  for (const SharedStage& stage : built_in_stages()) {
    names.push_back(stage->name);
    CAPTURE(stage->name);
    CHECK((stage->crates.back().second >= 110 && stage->crates.back().second <= 210));
    SharedStage read;
    read_value(parse_line(written(stage)), read);
    CHECK(read == stage);
    CHECK(rules_in_header(3, R"({"stage": ")" + stage->name + "\"}").stage == stage);
    CHECK(rules_in_header(3, R"({"stage": )" + std::to_string(names.size()) + "}").preset == Preset::cargo);
  }
  CHECK(names.size() == 24);
  // Stars are kept under these.
  for (const char* name : {"first", "pairs", "relay", "tight", "wall", "ledge", "slot", "odd", "train",
                           "crossing", "downpour", "rush"})
    CHECK(std::ranges::count(names, name) == 1);
}

TEST_CASE("a bad stage is refused with its cause") {
  const TempDir folder;
  const auto refusal = [&](std::string_view from, std::string_view to) -> std::string {
    try {
      read_stage_file(folder.write("s.json", replaced(std::string{small_stage}, from, to)));
      return "it was accepted";
    } catch (const FileError& error) {
      return error.what();
    }
  };
  using Catch::Matchers::EndsWith;
  CHECK(refusal("T", "U") == "it was accepted");
  CHECK_THAT(
      refusal(R"("col": 3)", R"("col": 19)"),
      EndsWith("s.json:2: the crate does not fit: a cell is rock, another thing's or outside the bay"));
  CHECK_THAT(refusal(R"("col": 3)", R"("col": 0, "row": 28)"),
             EndsWith("a cell is rock, another thing's or outside the bay"));
  CHECK_THAT(refusal(R"("col": 8)", R"("col": 18)"), EndsWith("the dock reaches outside the bay"));
  CHECK_THAT(refusal(R"("width": 4)", R"("width": 1)"), EndsWith("the dock is too narrow for its crate"));
  CHECK_THAT(refusal(R"("col": 3)", R"("col": 3, "crew": 2)"),
             EndsWith("at least one crate must fall for a crew of 1"));
  CHECK_THAT(refusal("##.", "#0."), EndsWith(R"(not "#0..................")"));
  CHECK_THAT(refusal(R"("col": 3)", R"("col": 3, "weight": 4)"), EndsWith("from 1 to 3, not 4"));
  CHECK_THAT(refusal(R"("col": 3)", R"("col": 3, "kind": "powder")"), EndsWith("powder has no dock"));
  CHECK_THAT(refusal(R"("col": 3)", R"("col": 3, "kind": "cog")"), EndsWith(R"(among a stage's "things")"));
  CHECK_THAT(refusal(R"("format": 1)",
                     R"("format": 2, "things": [{"kind": "gate", "row": 9, "col": 19, "width": 2}])"),
             EndsWith("the gate does not fit: a cell is taken or outside the bay"));
  CHECK_THAT(refusal("second", "tick"),
             EndsWith("a crate has second, kind, weight, shape, col, row, rotation, dock, crew, hook_ticks"));
  CHECK_THAT(refusal(R"("format": 1)", R"("format": 3)"), EndsWith("this one reads up to format 2"));
}

}  // namespace interlace::test
