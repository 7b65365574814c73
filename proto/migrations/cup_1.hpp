#pragma once

#include "proto/files/evening_file.hpp"

namespace interlace {

/// Format 1 held a cup alone, with a line for each name. Its file is replaced whole at the next save.
/// Throws BadValue.
SavedEvening evening_of_cup_1(const JsonValue& json);

}  // namespace interlace
