#pragma once

#include <filesystem>
#include <string>

namespace interlace {

/// The path exactly as it is given. Throws BadValue if nothing is there and it still has what a shell would
/// have taken off, since a folder called `~` or `"data"` would otherwise be made.
std::filesystem::path typed_path(const std::string& text);

}  // namespace interlace
