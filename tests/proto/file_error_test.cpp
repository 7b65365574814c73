#include "proto/files/rules_codec.hpp"
#include "tests/proto/playback.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/temp_dir.hpp"

namespace interlace::test {
namespace {

using Refusals = std::vector<std::pair<std::string, std::string>>;

/// Each fault goes on line 2, between `before` and `after`, and its message must hold the cause.
void check_refusals(const std::string& before, const std::string& after, const Refusals& refusals) {
  for (const auto& [fault, cause] : refusals) {
    std::string text = before;
    text.append("\n").append(fault).append(after);
    const std::string message = refusal_of(text);
    CAPTURE(fault.substr(0, 100), message, cause);
    CHECK(message.starts_with("r.jsonl:2: "));
    CHECK(message.find(cause) != std::string::npos);
    CHECK(message == printable(message));
  }
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

}  // namespace

TEST_CASE("a bad step is refused with its line and cause") {
  check_refusals(R"({"format": 1, "players": ["Ana"]} {"tick": 5})", "\n{\"tick\": 9}\n",
                 {{R"({"tick": 6,})", "bad JSON"},
                  {R"({'tick': 6})", "bad JSON"},
                  {R"({"tick": 6},)", "bad JSON"},
                  {R"({"tick": 1e999})", "too large"},
                  {R"({"tick": 6, "join": "\ud800"})", "bad JSON"},
                  {"{\"tick\": 6, \"join\": \"UTF-8\t\"}", "control character"},
                  {"/ so", "invalid comment"},
                  {"/* so", "missing closing '*/'"},
                  {"{\"tick\": 6, \"join\": \"Zo\xEB\"}", "not UTF-8"},
                  {"// Zo\xEB", "not UTF-8"},
                  {std::string{"{\"tick\": 6}\0junk", 16}, "not UTF-8"},
                  {"[6]", "must be an object"},
                  {"{}", R"("tick" is missing)"},
                  {R"({"tick": "6"})", R"("tick" must be a whole number from 0 to 5184000, not "6")"},
                  {R"({"tick": 6.5})", "not 6.5"},
                  {R"({"tick": true})", "not true"},
                  {R"({"tick": 5184001})", "from 0 to 5184000"},
                  {R"({"tick": 4294967302})", "not 4294967302"},
                  {R"({"tick": 4})", "the tick goes down, from 5 to 4"},
                  {R"({"tick": 6, "Tick ": 7})", R"(the key "tick" is given twice)"},
                  {R"({"tick": 6, "action": "left"})", R"("seat" is missing)"},
                  {R"({"tick": 6, "seat": 0, "action": "\u001b[2Jjump"})",
                   "one of left, right, down, up, cw, ccw, drop, hold"},
                  {R"({"tick": 6, "seat": 0, "action": "le\u0000ft"})", R"(not "le\u0000ft")"},
                  {R"({"tick": 6, "seat": 64, "action": "left"})", "from 0 to 63"},
                  {R"({"tick": 6, "seat": 1, "action": "left"})", "seat 1 is free"},
                  {R"({"tick": 6, "leave": 1})", "seat 1 is free"},
                  {R"({"tick": 6, "away": 1})", "seat 1 is free"},
                  {R"({"tick": 6, "back": 1})", "seat 1 is free"},
                  {R"({"tick": 6, "join": "Bo", "seat": 0})", "seat 0 is already taken"},
                  {R"({"tick": 6, "join": null})", "must be a string"},
                  {R"({"tick": 6, "away": 0, "back": 0})", "at most one"},
                  {repeated(R"({"tick": 6, "join": "Bo"})", 64), "no 65th"},
                  {R"({"tick": 6, "x": )" + repeated("[", 16) + repeated("]", 16) + "}", "more than 16 deep"},
                  {R"({"tick": 6, "x": ")" + std::string(1 << 20, 'x') + "\"}", "above 1 MiB"}});
}

TEST_CASE("a bad header is refused with its line and cause") {
  check_refusals("", "",
                 {{R"({"players": ["Ana"]})", R"("format" is missing)"},
                  {R"({"format": 4, "rules": {"new": 1}})", "a newer Interlace wrote this file"},
                  {R"({"format": 0, "players": ["Ana"]})", R"("format" must be)"},
                  {R"({"format": 1})", R"("players" is missing)"},
                  {R"({"format": 1, "players": [null]})", "at least one name"},
                  {R"({"format": 1, "players": [7]})", "must be a string"},
                  {R"({"format": 1, "players": [)" + repeated("null, ", 64) + R"("Ana"]})", "1 to 64"},
                  {R"({"format": 1, "players": ["Ana"], "seed": -1})", "from 0 to 4294967295"},
                  {R"({"format": 1, "players": ["An)", "ends in the middle of a value"},
                  {"[]", "must be a header"}});
  CHECK(refusal_of("// nothing") == "r.jsonl:1: the file is empty, but a recording starts with a header");
}

TEST_CASE("a bad setting is refused with its line and cause") {
  const std::string dot = R"({"name": "v", "rows": ["#....", ".....", ".....", ".....", "....."]})";
  const auto pieces = [](const std::string& list) { return R"("pieces": [)" + list + "]"; };
  check_refusals(R"({"format": 1, "players": ["Ana"], "rules": {)", "\n}}",
                 {{R"("widht": 10)", R"(unknown setting "widht"; did you mean "width"?)"},
                  {R"("gravity": 10)", R"(did you mean "gravity_ticks"?)"},
                  {R"("width": 4)", "from 5 to 320"},
                  {R"("height": null)", "from 10 to 60"},
                  {R"("push": 1)", "true or false"},
                  {R"("preset": "classic")", "one of cargo, tug, versus"},
                  {R"("pieces": 7)", "or a list of shapes"},
                  {pieces(""), "1 to 32"},
                  {pieces(dot + "," + dot), "given twice"},
                  {pieces(replaced(dot, "#", ".")), "at least one cell"},
                  {pieces(replaced(dot, "#", "x")), "five characters"},
                  {pieces(replaced(dot, R"("#....", )", "")), "a list of 5"},
                  {pieces(replaced(dot, "v", repeated("波", 17))), "1 to 16 characters"}});
}

TEST_CASE("a bad position is refused with its line and cause") {
  const auto piece = [](int seat, int col) {
    return R"({"shape": "o", "row": 7, "seat": )" + std::to_string(seat) + R"(, "col": )" +
           std::to_string(col) + "}";
  };
  const auto pieces = [](const std::string& list) { return R"("pieces": [)" + list + "]"; };
  check_refusals(R"({"format": 1, "players": ["Ana", "Bo"], )"
                 R"("rules": {"width": 10, "height": 10, "section_width": 5}, "position": {)",
                 "\n}}",
                 {{R"("rows": ["..."])", "a row has 3 cells, but the board's width is 10"},
                  {R"("rows": ["....?....."])", "the seats' characters"},
                  {R"("rows": [".....#1#2#"])", "a full row in a section: row 9, columns 5 to 9"},
                  {R"("rows": [)" + repeated(R"("..........", )", 10) + R"(".........."])", "0 to 10"},
                  {pieces(piece(2, 0)), "seat 2, which is free"},
                  {pieces(piece(0, 0) + "," + piece(0, 4)), "two pieces share seat 0"},
                  {pieces(piece(0, 0) + "," + piece(1, 1)), "the pieces of seats 0 and 1 overlap"},
                  {pieces(piece(0, 7)), "does not fit"},
                  {R"("rows": ["..#......."], )" + pieces(piece(0, 0)), "does not fit"},
                  {pieces(replaced(piece(0, 0), R"("o")", R"("dot")")), "one of i, o, t, s, z, j, l"}});
}

TEST_CASE("the last line gets no mercy unless it was cut short") {
  check_refusals(R"({"format": 1, "players": ["Ana"]})", "",
                 {{R"({"tick": 6,})", "bad JSON"}, {"junk", "bad JSON"}, {"// caf\xE9", "not UTF-8"}});
}

TEST_CASE("text in another encoding gets one message") {
  using namespace std::string_literals;
  const std::string bytes = GENERATE("\xFF\xFE{\0}\0"s, "\xFE\xFF\0{\0}"s, "{\0}\0"s, "\0{\0}"s, "\xFF\xFE"s,
                                     "{\"a\": \"\xE9\"}"s, "{\"a\": \"\xB2\xA8\"}"s);
  CHECK(refusal_of(bytes) == "r.jsonl:1: the text is not UTF-8; save the file as UTF-8");
}

TEST_CASE("a character or a line end may lie across the blocks in which a file is read") {
  for (std::size_t blanks = 4080; blanks < 4100; ++blanks) {
    CHECK(refusal_of(std::string(blanks, ' ') + "//😀波\r\n\r\n[]")
              .starts_with("r.jsonl:3: the value must be a header"));
  }
}

TEST_CASE("lines are counted whatever ends them, and an open value is traced to its start") {
  const std::string end = GENERATE("\n", "\r\n", "\r");
  const std::string text = "{\"format\": 1, \"players\": [\"Ana\"]}\n/*\n*/\n{\"tick\": 1\n{\"tick\": 2}\n";
  const std::string message = refusal_of(replaced(text, "\n", end));
  CHECK(message.starts_with("r.jsonl:5: bad JSON"));
  CHECK(message.ends_with("in the value that starts on line 4"));
}

TEST_CASE("a value may be nested sixteen deep") {
  CHECK_NOTHROW(
      play_back(R"({"format": 1, "players": ["Ana"], "x": )" + repeated("[", 15) + repeated("]", 15) + "}"));
}

TEST_CASE("a rules file is read like a recording, and holds one value") {
  const TempDir folder;
  const auto good =
      folder.write("good.json", "\xEF\xBB\xBF// mine\r\n{\" Height\": 12.0, \"PRESET\": \"Original\"}");
  Rules expected = rules_of(Preset::original);
  expected.height = 12;
  CHECK(changed({}, read_rules_file(good)) == expected);

  const auto check_refused = [](const std::filesystem::path& path, const std::string& rest) {
    CHECK_THROWS_WITH(read_rules_file(path), path.string() + rest);
  };
  check_refused(folder.write("empty.json", ""), ":1: the file is empty");
  check_refused(folder.write("cut.json", "{\n\"height\": 1"), ":2: the file ends in the middle of a value");
  check_refused(folder.write("two.json", "{}\n{}"), ":2: the file must hold one value, but this is a second");
  check_refused(folder / "absent.json", ": cannot be opened: No such file or directory");
  check_refused(folder.path(), ": this is a folder, not a file");
}

}  // namespace interlace::test
