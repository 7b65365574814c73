#pragma once

#include <string>

namespace interlace {

/// The catalogue as it is served: with each setting's choices and the built-in stages.
const std::string& catalogue_json();

}  // namespace interlace
