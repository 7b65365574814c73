#include "server/store/cup_store.hpp"

#include <ctime>

#include "proto/json/json_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

namespace {

struct CupFolder {
  TempDir dir;
  std::filesystem::path file = dir.path() / "cups/hosted-1.json";
  CupProgress progress{3, 1, false, rules_of(Preset::tug), {{"Ana", 3, 3, 7}, {"小明", 1, 1}}};
  std::vector<Error> warnings;

  CupStore open(const CupCommand& command = {.rounds = 3}) {
    return {dir.path(), command, [this](Error warning) { warnings.push_back(std::move(warning)); }};
  }
};

}  // namespace

TEST_CASE_METHOD(CupFolder, "a cup goes on with the command that began it, until it ends") {
  open().save(progress);
  CHECK(open().unfinished() == progress);
  CHECK(open({}).unfinished() == progress);
  CHECK_FALSE(open({.rounds = 0}).unfinished());
  CHECK_FALSE(open({.rounds = 5}).unfinished());
  CHECK_FALSE(open({.rules = rules_of(Preset::original)}).unfinished());
  CHECK_FALSE(open({.listens = false, .rounds = 3}).unfinished());
  open().save(std::nullopt);
  CHECK_FALSE(exists(file));
}

TEST_CASE_METHOD(CupFolder, "two servers in one folder keep their cups apart") {
  open().save(progress);
  CupProgress other = progress;
  other.rounds = 5;
  {
    const CupStore running = open();
    CHECK_FALSE(open().unfinished());
  }
  open({.rounds = 5}).save(other);
  CHECK(open().unfinished() == progress);
  CHECK(open({.rounds = 5}).unfinished() == other);
}

TEST_CASE_METHOD(CupFolder, "yesterday's cup does not go on") {
  dir.write(file, encode_cup({std::time(nullptr) - std::chrono::seconds{13h}.count(), {}, 3, progress}));
  CHECK_FALSE(open().unfinished());
}

TEST_CASE_METHOD(CupFolder, "a cup's file that cannot be read is left whole") {
  const std::string text = GENERATE("{", R"({"format": 2})", R"({"format": 1, "cup": []})");
  dir.write(file, text);
  CHECK_FALSE(open().unfinished());
  open().save(progress);
  CHECK(read_file(file) == text);
  CHECK(open().unfinished() == progress);
}

TEST_CASE_METHOD(CupFolder, "a cup that cannot be saved costs one warning") {
  dir.write("cups", "in the way");
  {
    CupStore store = open();
    store.save(progress);
    store.save(progress);
  }
  REQUIRE(warnings.size() == 1);
  CHECK(warnings[0].reason == "cup_not_kept");
}

TEST_CASE_METHOD(CupFolder, "a cup of format 1 opens whole") {
  SavedCup cup;
  read_json(INTERLACE_SOURCE_DIR "/tests/store/samples/cup-1.json",
            [&](const JsonValue& json) { cup = read_cup(json); });
  CHECK(cup == SavedCup{1'798'200'000, {}, 3, progress});
}

}  // namespace interlace::test
