#include <X11/Xlib.h>
#include <X11/extensions/scrnsaver.h>

#include "client/desktop/desktop_inhibitor_x11.hpp"
#include "client/desktop/keep_awake.hpp"

// SDL's own way needs its video, which opens the input method and so hangs when that does. It also leaves the
// X server's timers running whenever a desktop has answered.

namespace interlace {

/// The X server, like the desktop, forgets a request when its connection ends.
struct KeepAwake::Requests {
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
  DesktopInhibitor desktop;
  Time next_reset;
};

KeepAwake::KeepAwake() : requests_(std::make_unique<Requests>()) {
  Display* display = requests_->display.get();
  // It stops the timers of DPMS too.
  if (int unused = 0; display != nullptr && XScreenSaverQueryExtension(display, &unused, &unused) != 0)
    XScreenSaverSuspend(display, True);
}

KeepAwake::~KeepAwake() = default;

void KeepAwake::renew(Time now) {
  requests_->desktop.send_pending();
  if (!requests_->display || now < requests_->next_reset) return;
  // For lockers that watch the idle time themselves, none of which waits less than a minute.
  requests_->next_reset = now + 20s;
  XResetScreenSaver(requests_->display.get());
  XFlush(requests_->display.get());
}

}  // namespace interlace
