#include <X11/XKBlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <xkbcommon/xkbcommon.h>

#include <bitset>
#include <stdexcept>

#include "client/desktop/keyboard/compose_x11.hpp"
#include "client/desktop/keyboard/input_method_x11.hpp"
#include "client/desktop/keyboard/keyboard.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

// clang-format off: tables.
/// These go by their symbol, so that a Caps Lock that has been made an Escape is one.
constexpr auto keys_by_symbol = std::to_array<std::pair<KeySym, std::string_view>>({
    {XK_Escape, "Escape"}, {XK_Tab, "Tab"}, {XK_Return, "Enter"}, {XK_KP_Enter, "Enter"}, {XK_BackSpace, "Backspace"},
    {XK_Caps_Lock, "CapsLock"}, {XK_Control_L, "LControl"}, {XK_Control_R, "RControl"}, {XK_Alt_L, "LAlt"},
    {XK_Alt_R, "RAlt"}, {XK_Super_L, "LSystem"}, {XK_Super_R, "RSystem"}, {XK_Menu, "Menu"}, {XK_Pause, "Pause"},
    {XK_Left, "Left"}, {XK_Right, "Right"}, {XK_Up, "Up"}, {XK_Down, "Down"}, {XK_Prior, "PageUp"},
    {XK_Next, "PageDown"}, {XK_Home, "Home"}, {XK_End, "End"}, {XK_Insert, "Insert"}, {XK_Delete, "Delete"},
    {XK_KP_Divide, "Divide"}, {XK_F13, "F13"}, {XK_F14, "F14"}, {XK_F15, "F15"}});

constexpr auto dead_key_marks = std::to_array<std::pair<KeySym, char32_t>>({
    {XK_dead_grave, U'`'}, {XK_dead_acute, U'´'}, {XK_dead_circumflex, U'^'}, {XK_dead_tilde, U'~'},
    {XK_dead_diaeresis, U'¨'}, {XK_dead_cedilla, U'¸'}, {XK_dead_caron, U'ˇ'}, {XK_dead_abovering, U'°'},
    {XK_dead_macron, U'¯'}, {XK_dead_breve, U'˘'}, {XK_dead_abovedot, U'˙'}, {XK_dead_ogonek, U'˛'}});
// clang-format on

/// X's key codes are Linux's and this, and those are the PC's scan codes as far as F12.
constexpr int key_code_offset = 8;
constexpr int last_shared_code = 88;

std::string_view key_at_key_code(int key_code) {
  switch (const int code = key_code - key_code_offset) {
    case 89: return "Ro";
    case 100: return "RAlt";
    case 124: return "Yen";
    default: return code <= last_shared_code ? key_at_scan_code(code) : "";
  }
}

char32_t character_of(KeySym symbol) {
  return xkb_keysym_to_utf32(static_cast<xkb_keysym_t>(symbol));
}

/// Null if it shows nothing.
char32_t printed_for(KeySym symbol) {
  for (const auto& [dead, mark] : dead_key_marks) {
    if (dead == symbol) return mark;
  }
  // Keyboards print these in small letters.
  const bool stays_small = symbol == XK_ssharp || symbol == XK_mu || symbol == XK_Greek_finalsmallsigma;
  const char32_t character =
      character_of(stays_small ? symbol : xkb_keysym_to_upper(static_cast<xkb_keysym_t>(symbol)));
  return character > U' ' ? character : 0;
}

using Connection = std::unique_ptr<Display, decltype(&XCloseDisplay)>;

Connection connect_to_display() {
  Connection display{XOpenDisplay(nullptr), XCloseDisplay};
  if (!display) throw std::runtime_error{"cannot open the display for the keyboard"};
  return display;
}

/// It has a connection of its own, on which it asks for the keys of SFML's window. X sends a window's keys to
/// every connection that asks, though its clicks go to only one.
class X11Keyboard final : public Keyboard {
 public:
  X11Keyboard() {
    // A held key then sends presses alone, with no release before each.
    XkbSetDetectableAutoRepeat(display(), True, nullptr);
    int unused = 0;
    if (XkbQueryExtension(display(), &unused, &xkb_event_, &unused, nullptr, nullptr) == 0) return;
    XkbSelectEventDetails(display(), XkbUseCoreKbd, XkbStateNotify, XkbGroupStateMask, XkbGroupStateMask);
    // Xlib asks for these only after it has read the layout, and would miss a change in between.
    constexpr unsigned long changes = XkbNewKeyboardNotifyMask | XkbMapNotifyMask;
    XkbSelectEvents(display(), XkbUseCoreKbd, changes, changes);
  }

  void attach(platform::WindowHandle window) override {
    XSelectInput(display(), window, KeyPressMask | KeyReleaseMask | FocusChangeMask);
    XSync(display(), False);
    method_.attach(window);
  }

  void set_field(const std::optional<Rect>& field) override {
    in_field_ = focused_ && field;
    if (!in_field_) compose_.forget();
    method_.set_field(in_field_ ? field : std::nullopt);
  }

 private:
  Display* display() const { return connection_.get(); }

  bool read_more() override {
    if (const auto answer = method_.next_answer()) {
      if (const auto* text = std::get_if<std::string>(&*answer)) {
        add_text(to_utf32(*text));
      } else {
        take_press(std::get<XKeyEvent>(*answer));
      }
      return true;
    }
    if (XPending(display()) == 0) return false;
    XEvent event{};
    XNextEvent(display(), &event);
    if (event.type == KeyPress || event.type == KeyRelease) {
      take_key(event.xkey);
    } else if (event.type == FocusIn || event.type == FocusOut) {
      take_focus(event.xfocus);
    } else if (event.type == MappingNotify || event.type == xkb_event_) {
      if (event.type == MappingNotify) XRefreshKeyboardMapping(&event.xmapping);
      change_layout();
    }
    return true;
  }

  void take_key(const XKeyEvent& key) {
    const bool is_press = key.type == KeyPress;
    is_down_[key.keycode] = is_press;
    if (!is_press) add_release(name_of(static_cast<KeyCode>(key.keycode)));
    if (!method_.takes(key) && is_press) take_press(key);
  }

  void take_press(XKeyEvent key) {
    key.display = display();
    KeySym symbol = NoSymbol;
    XLookupString(&key, nullptr, 0, &symbol, nullptr);
    if (const auto text = in_field_ ? compose_.take(static_cast<xkb_keysym_t>(symbol)) : std::nullopt) {
      add_text(to_utf32(*text));
      return;
    }
    const std::string_view name = name_of(static_cast<KeyCode>(key.keycode));
    const bool control = (key.state & ControlMask) != 0;
    add_press(name, control, (key.state & ShiftMask) != 0);
    if (const char32_t character = character_of(symbol); character != 0 && !control)
      add_text({&character, 1});
    // Its release has overtaken it, while it was with the input method.
    if (!is_down_[key.keycode]) add_release(name);
  }

  void take_focus(const XFocusChangeEvent& change) {
    if (change.detail == NotifyInferior || change.detail == NotifyPointer || change.mode == NotifyUngrab)
      return;
    is_down_.reset();
    // A shortcut of the desktop, such as for the volume, borrows the keyboard. That is no reason to pause.
    if (change.mode == NotifyGrab) {
      release_all();
      return;
    }
    focused_ = change.type == FocusIn;
    add({.kind = focused_ ? InputEvent::Kind::focus_gained : InputEvent::Kind::focus_lost});
  }

  KeySym symbol_at(unsigned key_code, unsigned state) const {
    unsigned unused = 0;
    KeySym symbol = NoSymbol;
    XkbLookupKeySym(display(), static_cast<KeyCode>(key_code), state, &unused, &symbol);
    return symbol;
  }

  std::string_view name_of(KeyCode key_code) const {
    const KeySym symbol = symbol_at(key_code, 0);
    for (const auto& [known, name] : keys_by_symbol) {
      if (known == symbol) return name;
    }
    return key_at_key_code(key_code);
  }

  KeyboardLayout read_layout() override {
    XkbStateRec state{};
    XkbGetState(display(), XkbUseCoreKbd, &state);
    const unsigned group = XkbBuildCoreState(0U, state.group);
    KeyboardLayout layout;
    for (int code = key_code_offset; code < key_code_offset + scan_code_count; ++code) {
      const std::string key{key_at_key_code(code)};
      if (key == "RAlt" && symbol_at(code, group) == XK_ISO_Level3_Shift) layout.labels[key] = "AltGr";
      if (!types_symbol(key)) continue;
      // Where digits need Shift, people still know the keys by them.
      const char32_t shifted = printed_for(symbol_at(code, group | ShiftMask));
      const char32_t printed =
          shifted >= U'0' && shifted <= U'9' ? shifted : printed_for(symbol_at(code, group));
      if (printed != 0) layout.labels[key] = to_utf8({&printed, 1});
    }
    return layout;
  }

  Connection connection_ = connect_to_display();
  InputMethod method_;
  Compose compose_;
  int xkb_event_ = -1;
  bool focused_ = true;
  bool in_field_ = false;
  std::bitset<256> is_down_;
};

}  // namespace

std::unique_ptr<Keyboard> system_keyboard() {
  return std::make_unique<X11Keyboard>();
}

}  // namespace interlace
