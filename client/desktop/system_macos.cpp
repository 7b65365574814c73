#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>

#include <array>

#include "client/desktop/font_finder.hpp"
#include "client/desktop/system.hpp"

namespace interlace {

std::vector<FontFile> usual_fonts(bool bold) {
  const std::string folder = "/System/Library/Fonts/";
  if (bold) return {{folder + "HelveticaNeue.ttc", 1}, {folder + "Hiragino Sans GB.ttc", 2}};
  return {{folder + "HelveticaNeue.ttc"},
          {folder + "Hiragino Sans GB.ttc"},
          {folder + "AppleSDGothicNeo.ttc"},
          {folder + "Supplemental/Arial Unicode.ttf"},
          {folder + "Apple Symbols.ttf"}};
}

std::optional<std::string> platform::display_problem() {
  const CFDictionaryRef session = CGSessionCopyCurrentDictionary();
  if (session == nullptr) return "there is no display, since this is not a desktop login";
  CFRelease(session);
  return std::nullopt;
}

std::string platform::locale_name() {
  std::array<char, 64> name{};
  const CFArrayRef languages = CFLocaleCopyPreferredLanguages();
  if (languages == nullptr) return {};
  const bool known = CFArrayGetCount(languages) > 0 &&
                     CFStringGetCString(static_cast<CFStringRef>(CFArrayGetValueAtIndex(languages, 0)),
                                        name.data(), std::ssize(name), kCFStringEncodingUTF8);
  CFRelease(languages);
  return known ? name.data() : "";
}

}  // namespace interlace
