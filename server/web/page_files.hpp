#pragma once

#include "common/base/embedded.hpp"

namespace interlace {

/// The page as it is served, and its translations.
EmbeddedFiles page_files();

}  // namespace interlace
