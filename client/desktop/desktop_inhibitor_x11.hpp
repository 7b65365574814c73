#pragma once

struct DBusConnection;

namespace interlace {

/// For as long as it lives, asks the desktop over D-Bus to hold its own idle timers. It waits for no answer,
/// so a desktop that is absent or hangs costs nothing.
class DesktopInhibitor {
 public:
  DesktopInhibitor();
  DesktopInhibitor(const DesktopInhibitor&) = delete;
  DesktopInhibitor& operator=(const DesktopInhibitor&) = delete;
  ~DesktopInhibitor();

  /// The requests go out over the first few calls.
  void send_pending();

 private:
  DBusConnection* bus_;
};

}  // namespace interlace
