#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <array>

#include "client/desktop/font_finder.hpp"
#include "client/desktop/system.hpp"
#include "common/system/platform.hpp"

namespace interlace {

std::vector<FontFile> usual_fonts(bool bold) {
  using Names = std::vector<const char*>;
  // Western, Chinese, Japanese, Korean, Indic, Thai, symbols, and older fonts in case those are missing.
  const Names names = bold ? Names{"segoeuib.ttf", "msyhbd.ttc", "YuGothB.ttc", "malgunbd.ttf", "arialbd.ttf"}
                           : Names{"segoeui.ttf", "msyh.ttc",     "YuGothR.ttc",  "malgun.ttf", "Nirmala.ttf",
                                   "Nirmala.ttc", "LeelawUI.ttf", "seguisym.ttf", "arial.ttf",  "simsun.ttc"};
  const std::string folder = platform::variable("WINDIR").value_or("C:\\Windows") + "\\Fonts\\";
  std::vector<FontFile> fonts;
  for (const char* name : names) fonts.push_back({folder + name});
  return fonts;
}

std::optional<std::string> platform::display_problem() {
  if (GetSystemMetrics(SM_CMONITORS) == 0) return "there is no display";
  return std::nullopt;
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
