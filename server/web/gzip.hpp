#pragma once

#include <string>
#include <string_view>

namespace interlace {

/// For what the program makes as it runs. The page's files are compressed by the build.
std::string gzipped(std::string_view bytes);

}  // namespace interlace
