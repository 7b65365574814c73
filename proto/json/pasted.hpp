#pragma once

#include <istream>
#include <string>

#include "proto/json/json_value.hpp"

namespace interlace {

/// Throws BadValue beyond 1 MiB.
std::string read_whole(std::istream& in);

/// The only value of a file's text. If a chat or a word processor has spoilt that, the BadValue says how.
JsonValue parse_pasted(const std::string& text);

}  // namespace interlace
