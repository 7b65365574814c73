#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

// What the window needs from the operating system that SFML does not give.

namespace interlace::platform {

/// An X window, an HWND or an NSWindow.
using WindowHandle = std::uintptr_t;

/// In the desktop's pixels.
struct ScreenArea {
  int x = 0;
  int y = 0;
  int width = 0;
  int height = 0;
};

/// Why no window can be opened, if none can. SFML would abort.
std::optional<std::string> display_problem();
/// The most that a window can have inside, on the monitor that has the mouse.
ScreenArea room_at_pointer();
/// Has the window fill the monitor that it is on, and returns what gives back its size and place. SFML would
/// make a new window on the first monitor, and trap the mouse there.
std::function<void()> fill_monitor(WindowHandle window);
/// The language of messages, such as "zh_CN.UTF-8".
std::string locale_name();
/// Returns at once, and says nothing if there is no browser.
void open_in_browser(const std::string& url);
/// Runs `work` with standard error shut, for libraries that complain there and cannot be told not to.
void without_stderr(const std::function<void()>& work);

}  // namespace interlace::platform
