#pragma once

#include <string>
#include <string_view>

namespace interlace {

/// With no frame round it.
std::string deflated(std::string_view bytes);
/// For what the program makes as it runs. The page's files are compressed by the build.
std::string gzipped(std::string_view bytes);

}  // namespace interlace
