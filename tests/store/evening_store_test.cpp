#include "server/store/evening_store.hpp"

#include <atomic>
#include <ctime>

#include "proto/json/json_file.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/eventually.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

namespace {

Evening evening_led_by(const std::string& name) {
  return {.programme = Programme{rules_of(Preset::tug), {3, 1}},
          .people = {{.number = 1,
                      .id = "07",
                      .returns = true,
                      .players = {{.line = 2, .name = name, .seat = 0, .points = 3}}}}};
}

struct CupFolder {
  TempDir dir;
  std::filesystem::path file = dir.path() / "cups/hosted-1.json";
  Evening evening = evening_led_by("小明");
  std::atomic<int> warnings = 0;

  EveningStore open(const ServerCommand& command = {.cup_rounds = 3}, bool listens = true) {
    return {dir.path(), listens, command, [this](const Error&) { ++warnings; }};
  }

  void save(const Evening& what, const ServerCommand& command = {.cup_rounds = 3}) {
    EveningStore store = open(command);
    store.note_port(command.port);
    store.save(std::make_shared<const Evening>(what));
  }
};

}  // namespace

TEST_CASE_METHOD(CupFolder, "a cup goes on with the command that began it, until nobody is left") {
  save(evening);
  CHECK(open().unfinished() == evening);
  CHECK(open({}).unfinished() == evening);
  CHECK_FALSE(open({.cup_rounds = 0}).unfinished());
  CHECK_FALSE(open({.cup_rounds = 5}).unfinished());
  CHECK_FALSE(open({.rules = rules_of(Preset::original)}).unfinished());
  CHECK_FALSE(open({.cup_rounds = 3}, false).unfinished());

  save({});
  CHECK_FALSE(exists(file));
}

TEST_CASE_METHOD(CupFolder, "two servers in one folder keep their cups apart, whichever starts first") {
  using Pair = std::pair<ServerCommand, ServerCommand>;
  const auto [one, other] = GENERATE(
      Pair{{.port = 1, .cup_rounds = 3}, {.port = 2, .cup_rounds = 3}},
      Pair{{.name = "A", .cup_rounds = 3}, {.name = "B", .cup_rounds = 3}},
      Pair{{.bind = "::1", .port = 1, .cup_rounds = 3}, {.bind = "127.0.0.1", .port = 1, .cup_rounds = 3}});
  save(evening, one);
  CHECK_FALSE(open(other).unfinished());
  save(evening_led_by("Bo"), other);
  const EveningStore running = open(one);
  CHECK(running.unfinished() == evening);
  CHECK(open(other).unfinished() == evening_led_by("Bo"));
  CHECK_FALSE(open(one).unfinished());
}

TEST_CASE_METHOD(CupFolder, "another command on the same port keeps the people, and spares a cup") {
  const ServerCommand changed{.port = 1, .rules = rules_of(Preset::versus)};
  save(evening, {.port = 1});
  save({}, changed);
  CHECK(open({.port = 1}).unfinished() == evening);

  evening.programme->cup = {};
  save(evening, {.port = 1});
  evening.programme.reset();
  CHECK(open(changed).unfinished() == evening);
}

TEST_CASE_METHOD(CupFolder, "yesterday's cup does not go on") {
  const std::chrono::seconds age = GENERATE(11h, 13h);
  dir.write(file, encode_evening({std::time(nullptr) - age.count(), {.cup_rounds = 3}, 0, evening}));
  CHECK(open().unfinished().has_value() == (age < 12h));
}

TEST_CASE_METHOD(CupFolder, "a cup's file that cannot be read is left whole") {
  const std::string text = GENERATE("{", R"({"format": 3})", R"({"format": 1, "cup": []})");
  dir.write(file, text);
  CHECK_FALSE(open().unfinished());
  save(evening);
  CHECK(read_file(file) == text);
  CHECK(open().unfinished() == evening);
}

TEST_CASE_METHOD(CupFolder, "a cup that cannot be saved costs one warning, and is saved when it can be") {
  dir.write("cups", "in the way");
  {
    EveningStore store = open();
    store.save(std::make_shared<const Evening>(evening_led_by("Bo")));
    store.save(std::make_shared<const Evening>(evening));
    REQUIRE(eventually([&] { return warnings == 1; }));
    remove(dir.path() / "cups");
    const bool waits = GENERATE(false, true);
    if (waits) CHECK(eventually([&] { return exists(file); }));
  }
  CHECK(warnings == 1);
  CHECK(open().unfinished() == evening);
}

}  // namespace interlace::test
