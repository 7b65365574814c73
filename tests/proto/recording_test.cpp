#include <rapidcheck.h>

#include "proto/json/rows.hpp"
#include "tests/proto/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/property.hpp"
#include "tests/support/random_round.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

std::string sample_recording() {
  return read_file(INTERLACE_SOURCE_DIR "/tests/migrations/samples/recording-1.jsonl");
}

}  // namespace

TEST_CASE("a replay equals the live game") {
  check_property(30, [](std::uint64_t seed) {
    RandomRound round{seed};
    std::string text = encode_header(round.setup());
    round.play(200, [&](const Step& step) { text += encode_step(step); });
    RC_ASSERT(play_back(text).view == round.game().view());
  });
}

TEST_CASE("a recording reads the same however it was saved") {
  const std::string clean = replaced(sample_recording(), "Cy", "Cy😀");
  const std::map<std::string, std::string> forms{
      {"a byte order mark", "\xEF\xBB\xBF" + clean},
      {"CRLF", replaced(clean, "\n", "\r\n")},
      {"CR, which also ends a comment", replaced(clean, "\n", " // so\r")},
      {"blank lines", "\n \t\n" + replaced(clean, "\n", "\n\n")},
      {"no line ends", replaced(clean, "\n", "")},
      {"many lines", replaced(clean, ",", ",\n  ")},
      {"comments", "/* a **/ // b\n" + replaced(clean, ",", ", /* 波 */ // }\n") + "// the end"},
      {"keys in another order", replaced(clean, R"("tick":45,"away":2)", R"("away":2,"tick":45)")},
      {"other keys", replaced(clean, R"({"tick")", R"({"note":[{"leave":null}],"tick")")},
      {"whole numbers with a point", replaced(replaced(clean, ":30,", ":30.0,"), ":1,", ":1e0,")},
      {"keys in any case", replaced(replaced(clean, R"("tick")", R"(" Tick ")"), R"("rows")", R"("ROWS")")},
      {"keywords in any case",
       replaced(replaced(replaced(clean, "drop\"}", " DROP \"}"), "standard", "Standard"), "bag", "Bag ")}};
  const View expected = play_back(clean).view;
  for (const auto& [form, bytes] : forms) {
    INFO(form);
    REQUIRE(bytes != clean);
    const auto [view, warning] = play_back(bytes);
    CHECK(view == expected);
    CHECK(!warning);
  }
}

TEST_CASE("a recording that is cut anywhere in its last step plays up to it, with a warning") {
  const std::string start = sample_recording();
  const std::string last = R"({"tick": 70.0, "x": [null, -1], "join": "波\u00e9😀"})";
  const std::string whole = start + last;
  const View expected = play_back(start).view;
  for (std::size_t size = start.size() + 1; size < whole.size(); ++size) {
    CAPTURE(size);
    const auto [view, warning] = play_back(whole.substr(0, size));
    CHECK(view == expected);
    CHECK(warning == "r.jsonl:10: warning: the last step is cut short; the round plays up to it");
  }
}

TEST_CASE("the zeros that a power cut leaves count as a cut") {
  const auto [view, warning] = play_back(sample_recording() + R"({"tick")" + std::string(4096, '\0'));
  CHECK(view.tick == 60);
  CHECK(warning);
}

TEST_CASE("once the round is over no step applies, and only form and order are checked") {
  const std::string over = R"({"format": 1, "rules": {"time_limit_ticks": 5}, "players": ["Ana"]}
      {"tick": 5, "join": "Bo"} {"tick": 9, "leave": 7} {"tick": 9, "join": "Cy", "seat": 0})";
  const View view = play_back(over).view;
  CHECK(view.phase == Phase::over);
  CHECK(view.tick == 5);
  CHECK(view.seats.size() == 1);
  CHECK(refusal_of(over + R"({"tick": 8})") == "r.jsonl:2: the tick goes down, from 9 to 8");
  CHECK(refusal_of(over + R"({"tick": 9, "leave": "7"})").starts_with(R"(r.jsonl:2: "leave" must be)"));
}

TEST_CASE("each of the 64 seats has its character in a row") {
  const std::string cells = ".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";
  const View view =
      play_back(R"({"format": 1, "rules": {"preset": "original", "width": 66}, "players": ["Ana"],
                                  "position": {"rows": [")" +
                cells + R"("]}})")
          .view;
  CHECK(owner_of(view.board.at({29, 2})) == 0);
  CHECK(owner_of(view.board.at({29, 65})) == 63);
  CHECK(row_text(view.board.row(29)) == cells);
}

}  // namespace interlace::test
