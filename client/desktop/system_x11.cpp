#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/extensions/Xrandr.h>

#include <algorithm>
#include <span>

#include "client/desktop/system.hpp"
#include "common/system/platform.hpp"

namespace interlace::platform {
namespace {

/// Kept open on purpose: an X server with no other client would reset, and refuse SFML a moment later.
Display* connection() {
  static Display* const display = XOpenDisplay(nullptr);
  return display;
}

Window root_window() {
  return XDefaultRootWindow(connection());
}

Atom atom(const char* name) {
  return XInternAtom(connection(), name, False);
}

XWindowAttributes attributes_of(Window window) {
  XWindowAttributes attributes{};
  XGetWindowAttributes(connection(), window, &attributes);
  return attributes;
}

ScreenArea area_of(Window window) {
  const XWindowAttributes attributes = attributes_of(window);
  ScreenArea area{.width = attributes.width, .height = attributes.height};
  Window child = 0;
  XTranslateCoordinates(connection(), window, root_window(), 0, 0, &area.x, &area.y, &child);
  return area;
}

/// The first monitor if the point is on none, and the whole screen if it lists no monitors.
ScreenArea monitor_at(int x, int y) {
  ScreenArea found = area_of(root_window());
  int major = 0;
  int minor = 0;
  if (XRRQueryExtension(connection(), &major, &minor) == 0 ||
      XRRQueryVersion(connection(), &major, &minor) == 0 || (major == 1 && minor < 5))
    return found;
  int count = 0;
  XRRMonitorInfo* monitors = XRRGetMonitors(connection(), root_window(), True, &count);
  if (monitors == nullptr) return found;
  for (const XRRMonitorInfo& it : std::span{monitors, static_cast<std::size_t>(count)}) {
    const bool holds_it = x >= it.x && x < it.x + it.width && y >= it.y && y < it.y + it.height;
    if (holds_it || &it == monitors) found = {it.x, it.y, it.width, it.height};
  }
  XRRFreeMonitors(monitors);
  return found;
}

bool manager_knows_full_screen() {
  // The list outlives the manager that wrote it.
  if ((attributes_of(root_window()).all_event_masks & SubstructureRedirectMask) == 0) return false;
  Atom type = 0;
  int bits = 0;
  unsigned long count = 0;
  unsigned long rest = 0;
  unsigned char* bytes = nullptr;
  XGetWindowProperty(connection(), root_window(), atom("_NET_SUPPORTED"), 0, 4096, False, XA_ATOM, &type,
                     &bits, &count, &rest, &bytes);
  if (bytes == nullptr) return false;
  const bool knows = bits == 32 && std::ranges::count(std::span{reinterpret_cast<Atom*>(bytes), count},
                                                      atom("_NET_WM_STATE_FULLSCREEN")) > 0;
  XFree(bytes);
  return knows;
}

void ask_for_full_screen(Window window, bool on) {
  constexpr long from_application = 1;
  XEvent event{.xclient = {.type = ClientMessage,
                           .window = window,
                           .message_type = atom("_NET_WM_STATE"),
                           .format = 32,
                           .data = {.l = {on ? 1 : 0, static_cast<long>(atom("_NET_WM_STATE_FULLSCREEN")), 0,
                                          from_application}}}};
  XSendEvent(connection(), root_window(), False, SubstructureNotifyMask | SubstructureRedirectMask, &event);
  XFlush(connection());
}

void place_window(Window window, const ScreenArea& area) {
  XMoveResizeWindow(connection(), window, area.x, area.y, area.width, area.height);
  XFlush(connection());
}

}  // namespace

std::optional<std::string> display_problem() {
  const auto name = variable("DISPLAY");
  if (connection() == nullptr) {
    return name ? "cannot open the display " + *name : "there is no display, since DISPLAY is not set";
  }
  int unused = 0;
  if (XQueryExtension(connection(), "GLX", &unused, &unused, &unused) == 0)
    return "the display has no OpenGL";
  return std::nullopt;
}

ScreenArea room_at_pointer() {
  Window window = 0;
  int x = 0;
  int y = 0;
  int unused = 0;
  unsigned buttons = 0;
  XQueryPointer(connection(), root_window(), &window, &window, &x, &y, &unused, &unused, &buttons);
  return monitor_at(x, y);
}

std::function<void()> fill_monitor(WindowHandle window) {
  if (manager_knows_full_screen()) {
    ask_for_full_screen(window, true);
    return [window] { ask_for_full_screen(window, false); };
  }
  const ScreenArea before = area_of(window);
  place_window(window, monitor_at(before.x + before.width / 2, before.y + before.height / 2));
  return [window, before] { place_window(window, before); };
}

std::string locale_name() {
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const auto value = variable(name)) return *value;
  }
  return {};
}

}  // namespace interlace::platform
