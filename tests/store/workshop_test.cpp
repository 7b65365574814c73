#include <future>

#include "common/base/bad_value.hpp"
#include "proto/files/stage_file.hpp"
#include "server/store/score_file.hpp"
#include "server/store/shelf_store.hpp"
#include "server/workshop/stage_link.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/server_process.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

std::string stage_with(const std::string& crate, const std::string& more = {}) {
  return R"({"format": 2, "title": "../../evil", "name": "../../evil", "height": 12, )" + more +
         R"("crates": [{"second": 1, "row": 5, )" + crate + "}]}";
}

const std::string fair_crate = R"("col": 5, "dock": {"col": 12, "width": 4})";

std::string problems_of(const std::string& text) {
  const StageCheck check = check_stage(parse_stage(text));
  std::string all = check.can_be_won ? "" : "lost: ";
  for (const StageProblem& it : check.problems)
    all += (it.row ? std::to_string(*it.row) + "," + std::to_string(*it.col) + " " : "") + it.text.english;
  return all;
}

ShelfContents shelf_after(const TempDir& folder,
                          const std::function<ShelfChange(const ShelfContents&)>& change) {
  std::promise<ShelfContents> first;
  std::optional<ShelfContents> last;
  {
    ShelfStore store{folder.path(),
                     [&](const ShelfContents& it) {
                       if (!std::exchange(last, it)) first.set_value(it);
                     },
                     [](const Error&) {}};
    store.apply({});
    store.apply(change(first.get_future().get()));
  }
  return last.value();
}

}  // namespace

TEST_CASE("every built-in stage has no problem, and comes back whole from its link") {
  for (const SharedStage& stage : built_in_stages()) {
    CAPTURE(stage->name);
    CHECK(problems_of(encode_stage(stage)).empty());
    std::string link = "Look: http://elsewhere:1/workshop/" + link_of(stage) + " have fun!";
    CHECK(stage_in(link.insert(70, "\r\n")) == stage);
    CHECK(stage_in(link_of(stage)) == stage);
    CHECK_THROWS_WITH(stage_in(link.substr(0, link.size() / 2)), has_words("cut short"));
  }
}

TEST_CASE("reading the shelf leaves broken scores for the server to report") {
  const TempDir data;
  data.write("scores.jsonl", "junk");
  shelf_after(data, [](const ShelfContents&) { return ShelfChange{}; });
  CHECK(load_scores(data.path()).problem);
}

TEST_CASE("a link that unpacks to too much is refused") {
  Stage huge = *built_in_stages().front();
  huge.name.assign(1 << 20, 'a');
  CHECK_THROWS_WITH(stage_in(link_of(SharedStage{huge})), has_words("more than 64 KiB"));
}

TEST_CASE("the check says what is wrong with a stage, and where") {
  CHECK(problems_of(stage_with(fair_crate)).empty());
  CHECK_THAT(problems_of(stage_with(R"("col": 0, "dock": {"col": 12, "width": 4})")),
             StartsWith("lost: 5,0 This crate cannot be pushed"));
  CHECK(problems_of(stage_with(R"("col": 0, "dock": {"col": 0, "width": 4})")).empty());

  const std::string pit =
      R"("rows": ["...........#....#...", "...........#....#...", "...........#....#..."], )";
  const std::string gate = R"("things": [{"kind": "gate", "row": 9, "col": 12, "width": 4})";
  const std::string deep = R"("col": 5, "dock": {"col": 12, "width": 4, "row": 10})";
  CHECK_THAT(problems_of(stage_with(deep, pit + gate + "], ")),
             StartsWith("lost: 5,5 This crate cannot reach its dock.9,12 This gate has no plate"));
  CHECK(
      problems_of(stage_with(deep, pit + gate + R"(, {"kind": "plate", "row": 11, "col": 0, "width": 2}], )"))
          .empty());
  CHECK_THAT(problems_of(
                 stage_with(fair_crate, R"("stars": [{"percent": 50}, {"percent": 40}, {"percent": 60}], )")),
             StartsWith("The stars are out of order"));
  CHECK_THAT(problems_of(stage_with(fair_crate, R"("time_limit_ticks": 60, )")),
             has_words("after the time is up"));
}

TEST_CASE("check-stage names the place, and fails only for a stage that cannot be read or won") {
  const TempDir folder;
  const auto check = [&](const std::string& text) {
    return run({server_program, "check-stage", folder.write("mine.json", text)});
  };
  CHECK(check(stage_with(fair_crate)).status == 0);
  const Finished untidy =
      check(stage_with(fair_crate, R"("things": [{"kind": "gate", "row": 9, "col": 0, "width": 2}], )"));
  CHECK(untidy.status == 0);
  CHECK_THAT(untidy.out, has_words("mine.json: row 9, col 0: This gate has no plate"));
  CHECK(check(stage_with(R"("col": 0, "dock": {"col": 12, "width": 4})")).status == 1);
  const Finished unread = check("{\n\"format\": 2,\n}");
  CHECK(unread.status == 1);
  CHECK_THAT(unread.err, has_words("mine.json:2: bad JSON: it has a trailing comma"));
}

TEST_CASE("what a chat has done to a stage is named") {
  const auto [text, cause] = GENERATE(table<std::string, std::string>(
      {{"{“format”: 2}", "curly quotes"},
       {"{\"title\": \"Hi”,\n\"format\": 2}", "curly quotes"},
       {"{\"title\": \"Hi”, \"format\": 2}", "curly quotes"},
       {"{\"hint\": \"It's “fine”, `so`\", \"crates\": [1, // it's\n],}", "trailing comma"},
       {"```json\n{}\n```", "code fence"},
       {"{}\n```", "code fence"},
       {"{\u00A0\"format\": 2}", "no-break space"},
       {"{\"format\"：2}", "full-width colon"}}));
  CHECK_THROWS_WITH(parse_stage(text), has_words(cause));
}

TEST_CASE("the shelf lists the good files, names the bad, and loses nothing that is renamed or removed") {
  const TempDir folder;
  const std::string own = "// mine\n" + stage_with(fair_crate);
  folder.write("stages/bad.json", "{\"format\": 2,}");
  folder.write("stages/mine.json", own);
  const SharedStage other = parse_stage(stage_with(fair_crate, R"("crew": 3, )"));

  const ShelfContents added = shelf_after(folder, [&](const auto&) { return ShelfChange{.stage = other}; });
  CHECK(added.stages.size() == 2);
  CHECK_THAT(added.faults.at(0), StartsWith("bad.json:1: bad JSON: it has a trailing comma"));
  CHECK(read_stage_file(folder / "stages/stage.json") == other);

  CHECK(shelf_after(folder, [&](const auto& it) { return ShelfChange{it.stages.at(0).id, other}; })
            .stages.at(0)
            .stage == other);
  CHECK(read_file(folder / "stages/removed/mine.json") == own);
  CHECK(shelf_after(folder, [](const auto& it) { return ShelfChange{it.stages.at(0).id}; }).stages.size() ==
        1);
  CHECK(shelf_after(folder, [](const auto&) { return ShelfChange{"../stage.json"}; }).stages.size() == 1);
}

}  // namespace interlace::test
