#pragma once

#include <string_view>

namespace interlace {

// Each writes one line to standard error, whatever the text holds, and never blocks.

void log_info(std::string_view text);
void log_warning(std::string_view text);

}  // namespace interlace
