#pragma once

#include <filesystem>
#include <string>

namespace interlace {

/// The path as it is given, if something is there. Otherwise it is read as no shell has read it: without the
/// quotes and spaces around it, and with the home folder for a leading `~`.
std::filesystem::path typed_path(const std::string& text);

}  // namespace interlace
