#include <X11/Xlib.h>

#include "client/desktop/system.hpp"
#include "common/system/platform.hpp"

namespace interlace::platform {

std::optional<std::string> display_problem() {
  const auto name = variable("DISPLAY");
  // Kept open on purpose: an X server with no other client would reset, and refuse SFML a moment later.
  static Display* const display = XOpenDisplay(nullptr);
  if (display == nullptr) {
    return name ? "cannot open the display " + *name : "there is no display, since DISPLAY is not set";
  }
  int unused = 0;
  if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) return "the display has no OpenGL";
  return std::nullopt;
}

std::string locale_name() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const auto value = variable(name)) return *value;
  }
  return {};
}

}  // namespace interlace::platform
