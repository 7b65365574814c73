#include <windows.h>

// clang-format off: it needs windows.h first.
#include <shellapi.h>
// clang-format on

#include <utility>

#include "client/desktop/drops.hpp"

namespace interlace {

/// It sees the window's messages before the keyboard and SFML do. There is only ever one window.
struct Drops::Target {
  static inline WNDPROC next_in_line = nullptr;
  static inline std::optional<Dropped> dropped;

  static LRESULT CALLBACK intercept(HWND window, UINT message, WPARAM first, LPARAM second) {
    if (message != WM_DROPFILES) return CallWindowProcW(next_in_line, window, message, first, second);
    const auto files = reinterpret_cast<HDROP>(first);
    std::wstring path(DragQueryFileW(files, 0, nullptr, 0), L'\0');
    DragQueryFileW(files, 0, path.data(), static_cast<UINT>(path.size() + 1));
    DragFinish(files);
    dropped = std::filesystem::path{path};
    return 0;
  }

  HWND window = nullptr;
};

Drops::Drops(platform::WindowHandle window) : target_(std::make_unique<Target>()) {
  target_->window = reinterpret_cast<HWND>(window);
  Target::next_in_line = reinterpret_cast<WNDPROC>(
      SetWindowLongPtrW(target_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(&Target::intercept)));
  DragAcceptFiles(target_->window, TRUE);
}

Drops::~Drops() {
  SetWindowLongPtrW(target_->window, GWLP_WNDPROC, reinterpret_cast<LONG_PTR>(Target::next_in_line));
}

std::optional<Drops::Dropped> Drops::next() {
  return std::exchange(Target::dropped, std::nullopt);
}

}  // namespace interlace
