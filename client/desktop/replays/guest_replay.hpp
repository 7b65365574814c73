#pragma once

#include <string>

#include "server/store/archive.hpp"

namespace interlace {

/// Keeps a recording that a server has sent among this machine's own, under a name of this program's choosing
/// and within the same limit. It is played through first, and only what that understood is written. False if
/// the folder has that round already. Throws FileError for a bad recording, and std::system_error.
bool keep_guest_replay(const ArchiveConfig& config, const std::string& text);

}  // namespace interlace
