#pragma once

#include <string>
#include <string_view>

#include "common/game/stage.hpp"

namespace interlace {

/// What follows a workshop's URL to make a link that holds the whole stage.
std::string link_of(const SharedStage& stage);
/// From a file's text, or from any text with a link in it. Throws BadValue.
SharedStage stage_in(const std::string& text);

}  // namespace interlace
