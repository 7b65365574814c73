#include "client/desktop/desktop_inhibitor_x11.hpp"

#include <dbus/dbus.h>

#include <array>
#include <initializer_list>
#include <string>
#include <variant>

#include "common/system/platform.hpp"

namespace interlace {
namespace {

struct BusObject {
  const char* service;
  const char* path;
  const char* interface;
};

/// Between them, those of GNOME, KDE, Cinnamon, Xfce, LXQt and XScreenSaver.
constexpr std::array<BusObject, 3> idle_timers{
    {{"org.freedesktop.ScreenSaver", "/org/freedesktop/ScreenSaver", "org.freedesktop.ScreenSaver"},
     {"org.freedesktop.PowerManagement", "/org/freedesktop/PowerManagement/Inhibit",
      "org.freedesktop.PowerManagement.Inhibit"},
     {"org.xfce.ScreenSaver", "/org/xfce/ScreenSaver", "org.xfce.ScreenSaver"}}};
/// MATE's has this name too.
constexpr BusObject gnome_session{"org.gnome.SessionManager", "/org/gnome/SessionManager",
                                  "org.gnome.SessionManager"};

/// Null if there is no session bus. dbus_bus_get would start one, and wait for its answer.
DBusConnection* open_session_bus() {
  auto address = platform::variable("DBUS_SESSION_BUS_ADDRESS");
  if (const auto folder = platform::variable("XDG_RUNTIME_DIR"); !address && folder)
    address = "unix:path=" + *folder + "/bus";
  return address ? dbus_connection_open_private(address->c_str(), nullptr) : nullptr;
}

void call_method(DBusConnection* bus, const BusObject& object, const char* method,
                 std::initializer_list<std::variant<const char*, dbus_uint32_t>> arguments) {
  DBusMessage* message = dbus_message_new_method_call(object.service, object.path, object.interface, method);
  if (message == nullptr) return;
  // Another desktop's screen saver may be installed, and must not be started.
  dbus_message_set_auto_start(message, FALSE);
  DBusMessageIter end{};
  dbus_message_iter_init_append(message, &end);
  for (const auto& argument : arguments) {
    const int type = std::holds_alternative<const char*>(argument) ? DBUS_TYPE_STRING : DBUS_TYPE_UINT32;
    std::visit(
        [&](const auto& it) { dbus_message_iter_append_basic(&end, type, static_cast<const void*>(&it)); },
        argument);
  }
  dbus_connection_send(bus, message, nullptr);
  dbus_message_unref(message);
}

}  // namespace

DesktopInhibitor::DesktopInhibitor() : bus_(open_session_bus()) {
  if (bus_ == nullptr) return;
  constexpr const char* program = "interlace";
  constexpr const char* reason = "A game is on the screen";
  constexpr dbus_uint32_t no_window = 0;
  constexpr dbus_uint32_t against_idling = 8;
  call_method(bus_, {DBUS_SERVICE_DBUS, DBUS_PATH_DBUS, DBUS_INTERFACE_DBUS}, "Hello", {});
  for (const BusObject& timer : idle_timers) call_method(bus_, timer, "Inhibit", {program, reason});
  call_method(bus_, gnome_session, "Inhibit", {program, no_window, reason, against_idling});
}

DesktopInhibitor::~DesktopInhibitor() {
  if (bus_ == nullptr) return;
  // Each service lets go when whoever asked leaves the bus.
  dbus_connection_close(bus_);
  dbus_connection_unref(bus_);
}

void DesktopInhibitor::send_pending() {
  if (bus_ != nullptr && dbus_connection_has_messages_to_send(bus_) != FALSE)
    dbus_connection_read_write(bus_, 0);
}

}  // namespace interlace
