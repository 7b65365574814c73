#pragma once

#include <string>
#include <vector>

#include "common/game/stage.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// Writes the whole stage, or null.
void write_value(JsonWriter& out, const SharedStage& stage);
/// Reads null, a whole stage, or the name or number of a built-in one. Throws BadValue.
void read_value(const JsonValue& json, SharedStage& stage);

/// The files of examples/stages, in order, as they were when the program was built.
const std::vector<SharedStage>& built_in_stages();
/// The built-in stage with this name or number, or else the file with this path. Throws FileError.
SharedStage load_stage(const std::string& name_or_path);

}  // namespace interlace
