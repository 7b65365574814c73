#pragma once

#define SDL_MAIN_HANDLED
#include <SDL.h>

namespace interlace {

/// Starts a part of SDL beside SFML, which keeps the window. SDL_QuitSubSystem ends it.
inline bool start_sdl(Uint32 part) {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint("SDL_APP_NAME", "Interlace");
  return SDL_InitSubSystem(part) == 0;
}

}  // namespace interlace
