#pragma once

#include <cstdint>
#include <string_view>

#include "client/draw/canvas/palette.hpp"
#include "client/draw/canvas/sprites.hpp"

// The icons and colours that the catalogue and the server name.

namespace interlace {

/// A star, for a name that is not known.
Sprite sprite_named(std::string_view name);
/// That of text, for a name that is not known. The colours `clear` and `level` depend on the count.
Color color_named(std::string_view name, std::int64_t count = 0);
Color clear_color(std::int64_t rows);

}  // namespace interlace
