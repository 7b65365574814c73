#pragma once

#include <filesystem>
#include <istream>
#include <string>
#include <string_view>
#include <vector>

#include "common/game/stage.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// A stage is in every snapshot, and in the `configure` that chooses it.
inline constexpr std::size_t max_stage_bytes = 12'200;

/// Writes the whole stage, or null.
void write_value(JsonWriter& out, const SharedStage& stage);
/// Reads null, a whole stage, or the name or number of a built-in one. Throws BadValue.
void read_value(const JsonValue& json, SharedStage& stage);

/// The files of common/content/stages, in order, as they were when the program was built.
const std::vector<SharedStage>& built_in_stages();
/// The one with this name or number, or none.
SharedStage built_in_stage(std::string_view name_or_number);
/// Throws FileError, which lists the built-in stages if there is no such file.
SharedStage read_stage_file(const std::filesystem::path& path);

/// The same, where `name` stands for the file in messages.
SharedStage read_stage_text(std::istream& in, const std::string& name);
/// A file's text, which may have been through a chat. Throws BadValue.
SharedStage parse_stage(const std::string& text);
/// On one line, with its newline.
std::string encode_stage(const SharedStage& stage);
/// The same for stages that differ only in their words and their harbour. Stars are kept under it.
std::string course_of(const Stage& stage);

}  // namespace interlace
