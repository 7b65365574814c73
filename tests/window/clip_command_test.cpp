#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

namespace interlace::test {
namespace {

/// Half a second, in which Ana pushes Bo's piece at the very start, or nothing happens.
std::string short_recording(bool with_push) {
  return std::string{
             R"({"format": 1, "rules": {"width": 10, "height": 10}, "players": ["Ana", "Bo"], "position": {"pieces": [
    {"seat": 0, "shape": "o", "row": 2, "col": 0}, {"seat": 1, "shape": "o", "row": 2, "col": 2}]}})"} +
         (with_push ? R"({"tick": 0, "seat": 0, "action": "right"})" : "") + R"({"tick": 30})";
}

Finished run_clip(Words words) {
  words.insert(words.begin(), {client_program, "clip"});
  return run(words, {{"DISPLAY", std::nullopt}});
}

}  // namespace

TEST_CASE("clip makes a GIF with no display, with a highlight or without") {
  const TempDir folder;
  const std::string out = folder.write("out.gif", "an older one");
  const auto says = [&](bool with_push, const Words& options) {
    Words words{folder.write("round.jsonl", short_recording(with_push)), out};
    words.insert(words.end(), options.begin(), options.end());
    const Finished finished = run_clip(words);
    CHECK(finished.status == 0);
    CHECK(read_file(out).starts_with("GIF89a"));
    CHECK(files_in(folder.path()).size() == 2);
    return finished.out;
  };
  CHECK(says(true, {}).ends_with("Ana gave a push\n"));
  CHECK(says(false, {}).ends_with("How it ended\n"));
  CHECK(says(false, {"--from", "0.25", "--to", "1:30"}).starts_with(out + ": 0.25 to 0.5 seconds"));
}

TEST_CASE("clip names what is wrong, and then writes nothing") {
  const TempDir folder;
  const std::string recording = folder.write("round", short_recording(true));
  const std::string broken = folder.write("broken.jsonl", "{\"format\": 1}");
  const std::string out = folder / "out.gif";
  std::filesystem::create_symlink(recording, folder / "link.gif");
  const std::vector<std::tuple<Words, int, std::string>> cases{
      {{recording}, 2, "OUT is required"},
      {{recording, out, "--from", "soon"}, 2, "--from must be seconds"},
      {{recording, out, "--to=-1"}, 2, "--to must be seconds"},
      {{recording, out, "--from", "0.2", "--to", "0.2"}, 2, "later than --from"},
      {{recording, out, "--from", "9"}, 2, "the round ends at 0.5"},
      {{folder / "nothing.jsonl", out}, 1, "nothing.jsonl"},
      {{broken, out}, 1, "broken.jsonl:1"},
      {{recording, folder / "link.gif"}, 1, "is the recording itself"},
      {{recording, broken}, 1, "is the name of a recording"},
      {{recording, folder.path()}, 1, "is a folder"},
      {{recording, folder / "no/out.gif"}, 1, "there is no folder"}};
  for (const auto& [words, status, cause] : cases) {
    const Finished finished = run_clip(words);
    INFO(finished.err);
    CHECK(finished.status == status);
    CHECK(finished.err.find(cause) != std::string::npos);
  }
  CHECK(files_in(folder.path()).size() == 3);
  CHECK(read_file(recording) == short_recording(true));
}

}  // namespace interlace::test
