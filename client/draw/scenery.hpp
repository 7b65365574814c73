#pragma once

#include <string_view>

#include "client/draw/canvas/canvas.hpp"
#include "common/game/view.hpp"

// The harbours of common/content/art/scenery. Each is scaled by the height of its sky, and goes on sideways.

namespace interlace {

inline constexpr std::string_view menu_harbour = "dusk";

/// The key of a stage's harbour. Any other round moves on to the next every few levels.
std::string_view harbour_of(const View& view);

/// Fills the area with sky, skyline and sea. `horizon` is the height on the canvas at which they meet.
void draw_scenery(Canvas& canvas, const Rect& area, std::string_view harbour, float horizon);
/// Clouds, fog or rain over that, as they are after so many seconds.
void draw_weather(Canvas& canvas, const Rect& area, std::string_view harbour, float horizon, float seconds);
/// Whether its weather is so quick that it needs every frame.
bool has_rain(std::string_view harbour);
/// Over the whole canvas, and dim enough for any text to stand on.
void draw_menu_scenery(Canvas& canvas, std::string_view harbour = menu_harbour);

}  // namespace interlace
