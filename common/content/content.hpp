#pragma once

#include <string_view>

#include "common/base/embedded.hpp"

namespace interlace {

/// The .json and .jsonl files below common/content, as they were when the program was built.
EmbeddedFiles content_files();

/// Those of one folder, such as "stages".
EmbeddedFiles content_in(std::string_view folder);

/// Such as "sound/music.json". Throws std::out_of_range if there is none.
std::string_view content_text(std::string_view path);

}  // namespace interlace
