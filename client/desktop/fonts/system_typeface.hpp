#pragma once

#include <memory>

#include "client/draw/canvas/typeface.hpp"

namespace interlace {

/// Draws bold text in the built-in display face, and any other character with the best installed font that
/// has it. Throws if there is no font at all.
std::unique_ptr<Typeface> system_typeface();

}  // namespace interlace
