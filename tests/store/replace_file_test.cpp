#include <system_error>

#include "common/system/files.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {

TEST_CASE("replacing a file removes the drafts of killed saves, and nothing else") {
  const TempDir folder;
  folder.write("a.json.new", "");
  folder.write("a.json-2.new", "");
  const std::vector kept{folder.write("a.json", "old"), folder.write("a.json-mine.new", ""),
                         folder.write("b.json.new", "")};
  replace_file(folder / "a.json", "new");
  CHECK(files_in(folder.path()) == kept);
  CHECK(read_file(folder / "a.json") == "new");
}

TEST_CASE("a file that cannot be replaced is named, and no draft is left") {
  const TempDir folder;
  folder.write("taken/file", "");
  CHECK_THROWS_WITH(replace_file(folder / "taken", "new"),
                    Catch::Matchers::StartsWith("cannot write " + (folder / "taken").string()));
  CHECK(files_in(folder.path()) == std::vector{folder / "taken"});
}

// Windows has no modes, and a link takes a privilege there.
#ifndef _WIN32
TEST_CASE("a replaced file keeps its mode, and the links to it") {
  const TempDir folder;
  const auto real = folder.write("elsewhere/real", "old");
  const auto mode = static_cast<std::filesystem::perms>(GENERATE(0600, 0664));
  permissions(real, mode);
  std::filesystem::create_symlink("elsewhere/real", folder / "inner");
  create_symlink(folder / "inner", folder / "outer");
  replace_file(folder / "outer", "new");
  CHECK(is_symlink(folder / "outer"));
  CHECK(is_symlink(folder / "inner"));
  CHECK(read_file(real) == "new");
  CHECK(status(real).permissions() == mode);
}

TEST_CASE("a file is kept as one copy for each thing that it has held") {
  const TempDir folder;
  const auto real = folder.write("elsewhere/real", "broken");
  create_symlink(real, folder / "link");
  CHECK(keep_copy(folder / "link") == folder / "link.broken");
  CHECK(keep_copy(folder / "link") == folder / "link.broken");
  replace_file(folder / "link", "new");
  CHECK(keep_copy(folder / "link") == folder / "link-2.broken");
  CHECK(read_file(folder / "link.broken") == "broken");
  CHECK(read_file(real) == "new");
}

TEST_CASE("a link to itself is an error") {
  const TempDir folder;
  create_symlink(folder / "loop", folder / "loop");
  CHECK_THROWS_AS(replace_file(folder / "loop", "new"), std::system_error);
}
#endif

}  // namespace interlace::test
