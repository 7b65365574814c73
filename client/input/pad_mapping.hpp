#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace interlace {

/// A button's name in SDL's mappings and the input that it is on, which is empty if there is none.
using PadAnswers = std::vector<std::pair<std::string_view, std::string>>;

/// The mapping with these answers, and with what else the earlier one had on other inputs, such as its
/// sticks.
std::string mapping_with(const PadAnswers& answers, std::string_view earlier);

}  // namespace interlace
