#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>

#include "client/desktop/fonts/font_finder.hpp"
#include "client/desktop/system.hpp"
#include "common/system/platform.hpp"

namespace interlace {
namespace {

platform::ScreenArea area_of(HMONITOR monitor, RECT MONITORINFO::* part) {
  MONITORINFO info{.cbSize = sizeof(MONITORINFO)};
  GetMonitorInfoW(monitor, &info);
  const RECT& area = info.*part;
  return {area.left, area.top, area.right - area.left, area.bottom - area.top};
}

std::string font_folder() {
  return platform::variable("WINDIR").value_or("C:\\Windows") + "\\Fonts\\";
}

/// As the registry lists them: by their whole path, or by their name in the folder.
std::vector<FontFile> installed_fonts(const std::string& folder) {
  std::vector<FontFile> fonts;
  for (HKEY owner : {HKEY_LOCAL_MACHINE, HKEY_CURRENT_USER}) {
    HKEY list = nullptr;
    if (RegOpenKeyExA(owner, R"(Software\Microsoft\Windows NT\CurrentVersion\Fonts)", 0, KEY_READ, &list) !=
        ERROR_SUCCESS)
      continue;
    for (DWORD index = 0;; ++index) {
      std::array<char, 1024> name{};
      std::array<char, 1024> file{};
      DWORD name_size = name.size();
      DWORD file_size = file.size() - 1;
      const auto status = RegEnumValueA(list, index, name.data(), &name_size, nullptr, nullptr,
                                        reinterpret_cast<BYTE*>(file.data()), &file_size);
      if (status != ERROR_SUCCESS && status != ERROR_MORE_DATA) break;
      const std::string path = file.data();
      if (status == ERROR_SUCCESS)
        fonts.push_back({path.find('\\') == std::string::npos ? folder + path : path});
    }
    RegCloseKey(list);
  }
  return fonts;
}

}  // namespace

std::vector<FontFile> usual_fonts(bool bold) {
  using Names = std::vector<const char*>;
  // Western, Chinese, Japanese, Korean, Indic, Thai, symbols, and older fonts in case those are missing.
  const Names names = bold ? Names{"segoeuib.ttf", "msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf", "arialbd.ttf"}
                           : Names{"segoeui.ttf", "msyh.ttc",     "YuGothR.ttc",  "malgun.ttf", "Nirmala.ttf",
                                   "Nirmala.ttc", "LeelawUI.ttf", "seguisym.ttf", "arial.ttf",  "simsun.ttc"};
  const std::string folder = font_folder();
  std::vector<FontFile> fonts;
  for (const char* name : names) fonts.push_back({folder + name});
  static const std::vector<FontFile> others = installed_fonts(folder);
  if (!bold) fonts.insert(fonts.end(), others.begin(), others.end());
  return fonts;
}

FontFile usual_emoji_font() {
  return {font_folder() + "seguiemj.ttf"};
}

std::optional<std::string> platform::display_problem() {
  if (GetSystemMetrics(SM_CMONITORS) == 0) return "there is no display";
  return std::nullopt;
}

platform::ScreenArea platform::room_at_pointer() {
  POINT pointer{};
  GetCursorPos(&pointer);
  const ScreenArea desk = area_of(MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY), &MONITORINFO::rcWork);
  RECT frame{};
  AdjustWindowRect(&frame, WS_OVERLAPPEDWINDOW, FALSE);
  return {desk.x, desk.y, desk.width - (frame.right - frame.left), desk.height - (frame.bottom - frame.top)};
}

std::function<void()> platform::fill_monitor(WindowHandle window) {
  HWND handle = reinterpret_cast<HWND>(window);
  WINDOWPLACEMENT before{.length = sizeof(WINDOWPLACEMENT)};
  GetWindowPlacement(handle, &before);
  const LONG style = GetWindowLongW(handle, GWL_STYLE);
  const ScreenArea area =
      area_of(MonitorFromWindow(handle, MONITOR_DEFAULTTONEAREST), &MONITORINFO::rcMonitor);
  SetWindowLongW(handle, GWL_STYLE, style & ~(WS_OVERLAPPEDWINDOW | WS_MAXIMIZE));
  SetWindowPos(handle, HWND_TOP, area.x, area.y, area.width, area.height, SWP_FRAMECHANGED);
  return [=] {
    SetWindowLongW(handle, GWL_STYLE, style & ~WS_MAXIMIZE);
    SetWindowPos(handle, nullptr, 0, 0, 0, 0, SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER | SWP_FRAMECHANGED);
    SetWindowPlacement(handle, &before);
  };
}

std::string platform::locale_name() {
  std::array<char, LOCALE_NAME_MAX_LENGTH> name{};
  GetLocaleInfoA(GetUserDefaultUILanguage(), LOCALE_SISO639LANGNAME, name.data(),
                 static_cast<int>(name.size()));
  return name.data();
}

void platform::without_stderr(const std::function<void()>& work) {
  const int stream = _fileno(stderr);
  const int saved = _dup(stream);
  const int nowhere = _open("NUL", _O_WRONLY);
  const bool shut = saved >= 0 && nowhere >= 0 && _dup2(nowhere, stream) == 0;
  work();
  if (shut) static_cast<void>(_dup2(saved, stream));
  for (const int descriptor : {saved, nowhere}) {
    if (descriptor >= 0) _close(descriptor);
  }
}

}  // namespace interlace
