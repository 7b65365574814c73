#include <X11/Xatom.h>
#include <X11/Xlib.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "client/desktop/drops.hpp"

// The XDND protocol. SFML would swallow its messages, so the window names a proxy on a connection of our own.

namespace interlace {
namespace {

constexpr long xdnd_version = 5;
constexpr long longest_drop = 1 << 16;  // in units of four bytes

/// The first of a text/uri-list.
Drops::Dropped dropped_in(std::string list) {
  constexpr std::string_view scheme = "file://";
  list.erase(std::min(list.size(), list.find_first_of("\r\n")));
  if (!list.starts_with(scheme)) return list;
  std::string path;
  for (auto at = list.find('/', scheme.size()); at < list.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape = list[at] == '%' && at + 2 < list.size() &&
                           std::from_chars(&list[at + 1], &list[at + 3], byte, 16).ptr == &list[at + 3];
    path += is_escape ? static_cast<char>(byte) : list[at];
    at += is_escape ? 2 : 0;
  }
  return std::filesystem::path{path};
}

}  // namespace

struct Drops::Target {
  std::unique_ptr<Display, decltype(&XCloseDisplay)> display{XOpenDisplay(nullptr), XCloseDisplay};
  Window window = 0;
  Window proxy = 0;
  Window source = 0;

  Atom atom(const char* name) const { return XInternAtom(display.get(), name, False); }

  void set(Window on, const char* name, Atom type, unsigned long value) const {
    XChangeProperty(display.get(), on, atom(name), type, 32, PropModeReplace,
                    reinterpret_cast<const unsigned char*>(&value), 1);
  }

  /// The source may have gone, and Xlib's answer to that would be to end the program.
  void answer(const char* type, const std::array<long, 4>& words) const {
    XEvent event{
        .xclient = {.type = ClientMessage, .window = source, .message_type = atom(type), .format = 32}};
    event.xclient.data.l[0] = static_cast<long>(window);
    std::ranges::copy(words, &event.xclient.data.l[1]);
    const auto usual = XSetErrorHandler([](Display*, XErrorEvent*) { return 0; });
    XSendEvent(display.get(), source, False, NoEventMask, &event);
    XSync(display.get(), False);
    XSetErrorHandler(usual);
  }

  void hear(const XClientMessageEvent& message) {
    source = static_cast<Window>(message.data.l[0]);
    if (message.message_type == atom("XdndPosition"))
      answer("XdndStatus", {1, 0, 0, static_cast<long>(atom("XdndActionCopy"))});
    if (message.message_type == atom("XdndDrop"))
      XConvertSelection(display.get(), atom("XdndSelection"), atom("text/uri-list"), atom("XdndSelection"),
                        proxy, static_cast<::Time>(message.data.l[2]));
  }

  std::optional<Dropped> take(Atom property) const {
    answer("XdndFinished", {property == None ? 0 : 1, static_cast<long>(atom("XdndActionCopy"))});
    if (property == None) return std::nullopt;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long more = 0;
    unsigned char* bytes = nullptr;
    XGetWindowProperty(display.get(), proxy, property, 0, longest_drop, True, AnyPropertyType, &type, &format,
                       &count, &more, &bytes);
    const std::unique_ptr<unsigned char, decltype(&XFree)> owned{bytes, XFree};
    if (bytes == nullptr || format != 8) return std::nullopt;
    return dropped_in({reinterpret_cast<const char*>(bytes), count});
  }
};

Drops::Drops(platform::WindowHandle window) : target_(std::make_unique<Target>()) {
  Display* display = target_->display.get();
  if (display == nullptr) return;
  target_->window = window;
  target_->proxy = XCreateSimpleWindow(display, XDefaultRootWindow(display), 0, 0, 1, 1, 0, 0, 0);
  for (const Window each : {target_->window, target_->proxy}) {
    target_->set(each, "XdndAware", XA_ATOM, xdnd_version);
    target_->set(each, "XdndProxy", XA_WINDOW, target_->proxy);
  }
  XFlush(display);
}

Drops::~Drops() = default;

std::optional<Drops::Dropped> Drops::next() {
  while (target_->display && XPending(target_->display.get()) > 0) {
    XEvent event{};
    XNextEvent(target_->display.get(), &event);
    if (event.type == ClientMessage) target_->hear(event.xclient);
    if (event.type == SelectionNotify) return target_->take(event.xselection.property);
  }
  return std::nullopt;
}

}  // namespace interlace
