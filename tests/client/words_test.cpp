#include <set>

#include "client/languages/labels.hpp"
#include "tests/client/rig.hpp"
#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

std::string sources_of(const std::string& folder) {
  std::string all;
  for (const auto& entry : std::filesystem::recursive_directory_iterator{INTERLACE_SOURCE_DIR "/" + folder}) {
    if (entry.is_regular_file() && entry.path().filename() != "phrases.cpp") all += read_file(entry.path());
  }
  return all;
}

/// The string literal after each opening, joined where it is split over lines.
std::set<std::string> literals_after(const std::string& source,
                                     std::initializer_list<std::string_view> openings) {
  std::set<std::string> found;
  for (const std::string_view opening : openings) {
    for (auto at = source.find(opening); at != std::string::npos; at = source.find(opening, at + 1)) {
      if (std::isalpha(static_cast<unsigned char>(source[at - 1])) != 0) continue;
      std::string text;
      for (auto quote = source.find_first_not_of(" \n", at + opening.size()); source[quote] == '"';) {
        const auto end = source.find('"', quote + 1);
        text += source.substr(quote + 1, end - quote - 1);
        quote = source.find_first_not_of(" \n", end + 1);
      }
      if (!text.empty()) found.insert(text);
    }
  }
  return found;
}

}  // namespace

TEST_CASE("the table of phrases has no gap, and nothing to spare") {
  std::set<std::string> used = literals_after(sources_of("client"), {"tr(", "tr()("});
  REQUIRE(used.size() > 200);
  const std::string room = sources_of("server/room");
  std::set<std::string_view> seen;
  for (const auto& [english, chinese] : phrases()) {
    INFO(english);
    CHECK(seen.insert(english).second);
    CHECK(!chinese.empty());
    CHECK(std::ranges::count(english, '{') == std::ranges::count(chinese, '{'));
    CHECK_NOTHROW(Translator{Language::chinese}(english, 1, 2, 3));
    CHECK((used.erase(std::string{english}) == 1 || room.find(english) != std::string::npos));
  }
  for (const std::string& missing : used) FAIL_CHECK("the table lacks: " << missing);
}

TEST_CASE("the language follows the locale unless it is chosen") {
  CHECK(Rig{{.locale = "zh_CN.UTF-8"}}.shows("加入游戏"));
  CHECK(Rig{{.locale = "zh_CN.UTF-8"}, R"({"format": 1, "language": "en"})"}.shows("Join a game"));
  CHECK(language_for(LanguageChoice::automatic, "de_DE") == Language::english);
}

TEST_CASE("numbers read well") {
  CHECK(score_label(999) == "999");
  CHECK(score_label(1234567) == "1,234,567");
  CHECK(clock_label(187 * 60) == "3:07");
  CHECK(clock_label(3787 * 60) == "1:03:07");
  CHECK(date_label("yesterday, more or less") == "yesterday, more or less");
}

}  // namespace interlace::test
