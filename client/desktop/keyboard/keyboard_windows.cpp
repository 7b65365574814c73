// clang-format off: the second needs the first.
#include <windows.h>
#include <imm.h>
// clang-format on

#include <array>
#include <utility>

#include "client/desktop/keyboard/keyboard.hpp"
#include "common/base/text.hpp"

namespace interlace {
namespace {

constexpr const wchar_t* keyboard_property = L"InterlaceKeyboard";
constexpr int prefixed = 0x100;
constexpr int left_control_code = 0x1D;
constexpr int right_alt_code = prefixed | 0x38;

// clang-format off: tables.
/// The arrows and their neighbours differ from the number pad by their prefix alone, whatever NumLock says.
constexpr auto keys_with_prefix = std::to_array<std::pair<int, std::string_view>>({
    {0x1C, "Enter"}, {0x1D, "RControl"}, {0x35, "Divide"}, {0x36, "RShift"}, {0x38, "RAlt"}, {0x47, "Home"},
    {0x48, "Up"}, {0x49, "PageUp"}, {0x4B, "Left"}, {0x4D, "Right"}, {0x4F, "End"}, {0x50, "Down"},
    {0x51, "PageDown"}, {0x52, "Insert"}, {0x53, "Delete"}, {0x5B, "LSystem"}, {0x5C, "RSystem"}, {0x5D, "Menu"}});

constexpr auto keys_by_virtual_key = std::to_array<std::pair<WPARAM, std::string_view>>({
    {VK_PAUSE, "Pause"}, {VK_F13, "F13"}, {VK_F14, "F14"}, {VK_F15, "F15"}});
// clang-format on

template <class Table, class Code>
std::string_view name_in(const Table& table, Code code) {
  for (const auto& [known, name] : table) {
    if (known == code) return name;
  }
  return "";
}

int scan_code_of(WPARAM virtual_key, LPARAM details) {
  const int code = static_cast<int>((details >> 16) & 0x1FF);
  // Keyboards on the screen may send none.
  return (code & 0xFF) != 0
             ? code
             : code | static_cast<int>(MapVirtualKeyW(static_cast<UINT>(virtual_key), MAPVK_VK_TO_VSC));
}

std::string_view key_of(WPARAM virtual_key, int code) {
  if (const std::string_view name = name_in(keys_by_virtual_key, virtual_key); !name.empty()) return name;
  return code >= prefixed ? name_in(keys_with_prefix, code - prefixed) : key_at_scan_code(code);
}

/// AltGr comes as a left Ctrl, and a right Alt at the same moment.
bool is_half_of_alt_gr(int code) {
  MSG next{};
  return code == left_control_code &&
         PeekMessageW(&next, nullptr, WM_KEYFIRST, WM_KEYLAST, PM_NOREMOVE) != 0 &&
         scan_code_of(next.wParam, next.lParam) == right_alt_code &&
         static_cast<LONG>(next.time) == GetMessageTime();
}

bool is_held(int virtual_key) {
  return GetKeyState(virtual_key) < 0;
}

/// Null if it types nothing.
char32_t typed_by(UINT virtual_key, int code) {
  constexpr UINT leave_dead_keys_alone = 4;
  const std::array<BYTE, 256> nothing_held{};
  std::array<wchar_t, 8> text{};
  if (ToUnicode(virtual_key, static_cast<UINT>(code), nothing_held.data(), text.data(), 7,
                leave_dead_keys_alone) == 0)
    return 0;
  CharUpperBuffW(text.data(), 1);
  return text[0] > L' ' ? text[0] : 0;
}

/// It sees the window's messages before SFML does.
class WindowsKeyboard final : public Keyboard {
 public:
  ~WindowsKeyboard() override {
    if (window_ == nullptr) return;
    SetWindowLongPtrW(window_, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(sfml_));
    RemovePropW(window_, keyboard_property);
  }

  void attach(platform::WindowHandle window) override {
    window_ = reinterpret_cast<HWND>(window);
    SetPropW(window_, keyboard_property, this);
    sfml_ = reinterpret_cast<WNDPROC>(
        SetWindowLongPtrW(window_, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&intercept)));
    ImmAssociateContextEx(window_, nullptr, 0);
  }

  void set_field(const std::optional<Rect>& field) override {
    const auto spot = field ? std::optional{Vec{field->x, field->bottom()}} : std::nullopt;
    const auto before = std::exchange(spot_, spot);
    if (before == spot) return;
    if (!before) ImmAssociateContextEx(window_, nullptr, IACE_DEFAULT);
    if (HIMC context = ImmGetContext(window_)) {
      if (spot) {
        COMPOSITIONFORM form{CFS_POINT, {static_cast<LONG>(spot->x), static_cast<LONG>(spot->y)}, {}};
        ImmSetCompositionWindow(context, &form);
      } else {
        ImmNotifyIME(context, NI_COMPOSITIONSTR, CPS_CANCEL, 0);
      }
      ImmReleaseContext(window_, context);
    }
    if (!spot) ImmAssociateContextEx(window_, nullptr, 0);
  }

 private:
  static LRESULT CALLBACK intercept(HWND window, UINT message, WPARAM first, LPARAM second) {
    auto& self = *static_cast<WindowsKeyboard*>(GetPropW(window, keyboard_property));
    self.take(message, first, second);
    return CallWindowProcW(self.sfml_, window, message, first, second);
  }

  /// Of two Shifts that are held, Windows tells only the later release.
  bool read_more() override {
    if (!is_held(VK_LSHIFT)) add_release("LShift");
    if (!is_held(VK_RSHIFT)) add_release("RShift");
    return false;
  }

  void take(UINT message, WPARAM first, LPARAM second) {
    switch (message) {
      case WM_KEYDOWN:
      case WM_SYSKEYDOWN: take_key(first, second, true); break;
      case WM_KEYUP:
      case WM_SYSKEYUP: take_key(first, second, false); break;
      case WM_CHAR: take_half_or_whole(static_cast<char32_t>(first)); break;
      case WM_SETFOCUS: add({.kind = InputEvent::Kind::focus_gained}); break;
      case WM_KILLFOCUS: add({.kind = InputEvent::Kind::focus_lost}); break;
      case WM_INPUTLANGCHANGE: change_layout(); break;
      default: break;
    }
  }

  void take_key(WPARAM virtual_key, LPARAM details, bool down) {
    const int code = scan_code_of(virtual_key, details);
    if (virtual_key == VK_PACKET || is_half_of_alt_gr(code)) return;
    if (!down) {
      add_release(key_of(virtual_key, code));
    } else if (virtual_key != VK_PROCESSKEY) {
      add_press(key_of(virtual_key, code), is_held(VK_CONTROL) && !is_held(VK_MENU), is_held(VK_SHIFT));
    }
  }

  /// Of UTF-16.
  void take_half_or_whole(char32_t unit) {
    if (IS_HIGH_SURROGATE(unit)) {
      high_half_ = unit;
      return;
    }
    if (IS_LOW_SURROGATE(unit)) unit = 0x10000 + ((high_half_ & 0x3FFU) << 10U) + (unit & 0x3FFU);
    add_text({&unit, 1});
  }

  KeyboardLayout read_layout() override {
    KeyboardLayout layout;
    for (int code = 0; code < scan_code_count; ++code) {
      const std::string key{key_at_scan_code(code)};
      const UINT virtual_key = MapVirtualKeyW(static_cast<UINT>(code), MAPVK_VSC_TO_VK);
      if (!types_symbol(key) || virtual_key == 0) continue;
      // Where digits need Shift, people still know the keys by them.
      const bool is_digit = virtual_key >= '0' && virtual_key <= '9';
      const char32_t printed = is_digit ? virtual_key : typed_by(virtual_key, code);
      if (printed != 0) layout.labels[key] = to_utf8({&printed, 1});
    }
    return layout;
  }

  HWND window_ = nullptr;
  WNDPROC sfml_ = nullptr;
  std::optional<Vec> spot_;
  char32_t high_half_ = 0;
};

}  // namespace

std::unique_ptr<Keyboard> system_keyboard() {
  return std::make_unique<WindowsKeyboard>();
}

}  // namespace interlace
