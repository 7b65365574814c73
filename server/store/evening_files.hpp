#pragma once

#include <filesystem>
#include <optional>

#include "proto/files/evening_file.hpp"

namespace interlace {

/// Throws FileError.
SavedEvening load_evening(const std::filesystem::path& file);
/// Nothing, with a warning, if the file cannot be read.
std::optional<SavedEvening> load_evening_or_warn(const std::filesystem::path& file);
bool is_stale(const SavedEvening& saved);
/// A server is known by its port, and where that is left to chance, by its name.
bool is_same_server(const SavedEvening& saved, const ServerCommand& command);
/// The digests in these files would help someone to pass for a guest. Throws std::system_error.
void make_private_folder(const std::filesystem::path& folder);

}  // namespace interlace
