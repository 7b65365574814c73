#include "client/desktop/sdl.hpp"
#include "client/desktop/system.hpp"

namespace interlace {

void platform::open_in_browser(const std::string& url) {
  SDL_OpenURL(url.c_str());
}

}  // namespace interlace
