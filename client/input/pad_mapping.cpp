#include "client/input/pad_mapping.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace interlace {
namespace {

/// Without the half or the direction of an axis.
std::string bare_input(std::string_view input) {
  std::string bare{input};
  std::erase_if(bare, [](char it) { return it == '+' || it == '-' || it == '~'; });
  return bare;
}

}  // namespace

std::string mapping_with(const PadAnswers& answers, std::string_view earlier) {
  std::string mapping;
  for (const auto& [name, input] : answers) {
    if (!input.empty()) mapping += fmt::format(",{}:{}", name, input);
  }
  while (!earlier.empty()) {
    const std::string_view entry = earlier.substr(0, earlier.find(','));
    earlier.remove_prefix(std::min(earlier.size(), entry.size() + 1));
    const std::string_view name = entry.substr(0, entry.find(':'));
    const std::string input = bare_input(entry.substr(std::min(entry.size(), name.size() + 1)));
    const bool is_note =
        name == "crc" || name == "hint" || name == "platform" || name == "type" || input.empty();
    const auto overrules = [&](const auto& answer) {
      return answer.first == name || bare_input(answer.second) == input;
    };
    if (!is_note && std::ranges::none_of(answers, overrules)) mapping += fmt::format(",{}", entry);
  }
  return mapping.erase(0, 1);
}

}  // namespace interlace
