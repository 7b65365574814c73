#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "common/base/text.hpp"
#include "common/game/rules.hpp"

namespace interlace::fuzz {

/// One thing that the programs parse. Any exception that leaves `run` is a finding.
struct Target {
  std::string name;
  void (*run)(const std::string& input);
  /// Good inputs to start from. The programs' own encoders write them, so they keep up with the formats.
  std::vector<std::string> (*seeds)();
};

std::vector<Target> network_targets();
std::vector<Target> web_targets();
std::vector<Target> file_targets();

inline void expect(bool holds, const char* claim) {
  if (!holds) throw std::logic_error{std::string{"it is not so that "} + claim};
}

inline void expect_printable(const std::string& text) {
  expect(printable(text) == text, "text from outside is printable");
}

/// Small and quick, with shapes of their own.
inline constexpr const char* odd_rules = R"({"preset": "versus", "width": 8, "height": 10, "section_width": 5,
  "gravity_ticks": 2, "lock_delay_ticks": 0, "max_lifts": null, "time_limit_ticks": 200, "pieces": [
  {"name": "bar", "rows": [".....", ".....", "####.", ".....", "....."]},
  {"name": "v", "rows": ["#....", ".#...", ".....", ".....", "....#"]}]})";

}  // namespace interlace::fuzz
