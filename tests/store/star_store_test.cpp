#include "server/store/star_store.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

TEST_CASE("servers that share a folder keep the most stars that either has seen") {
  const TempDir dir;
  dir.write("stars.json", read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/stars-1.json"));
  const auto never = [](const Error& error) { FAIL_CHECK(error.message); };
  StarStore{dir.path(), never}.save({{"first", 1}, {"pairs", 2}});
  StarStore{dir.path(), never}.save({{"pairs", 1}, {"wall", 1}});
  CHECK(StarStore{dir.path(), never}.load() == StageStars{{"first", 3}, {"pairs", 2}, {"wall", 1}});
}

TEST_CASE("a file of stars that cannot be read is never written") {
  const TempDir dir;
  const std::string text = GENERATE("{", R"({"format": 2, "stars": {}})");
  dir.write("stars.json", text);
  std::string reason;
  {
    StarStore store{dir.path(), [&](const Error& error) { reason = error.reason; }};
    CHECK(store.load().empty());
    store.save({{"first", 1}});
  }
  CHECK(reason == "stars_not_kept");
  CHECK(read_file(dir.path() / "stars.json") == text);
}

}  // namespace interlace::test
