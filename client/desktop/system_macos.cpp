#include <CoreFoundation/CoreFoundation.h>
#include <CoreGraphics/CoreGraphics.h>
#include <objc/message.h>

#include <array>

#include "client/desktop/fonts/font_finder.hpp"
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

FontFile usual_emoji_font() {
  return {"/System/Library/Fonts/Apple Color Emoji.ttc"};
}

std::optional<std::string> platform::display_problem() {
  const CFDictionaryRef session = CGSessionCopyCurrentDictionary();
  if (session == nullptr) return "there is no display, since this is not a desktop login";
  CFRelease(session);
  return std::nullopt;
}

platform::ScreenArea platform::room_at_pointer() {
  // SFML places windows by the main display alone.
  const CGRect bounds = CGDisplayBounds(CGMainDisplayID());
  return {0, 0, static_cast<int>(bounds.size.width), static_cast<int>(bounds.size.height)};
}

std::function<void()> platform::fill_monitor(WindowHandle window) {
  const auto send = [window](const char* selector, unsigned long argument) {
    reinterpret_cast<void (*)(WindowHandle, SEL, unsigned long)>(objc_msgSend)(
        window, sel_registerName(selector), argument);
  };
  constexpr unsigned long may_be_full_screen = 1U << 7U;
  send("setCollectionBehavior:", may_be_full_screen);
  send("toggleFullScreen:", 0);
  return [send] { send("toggleFullScreen:", 0); };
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
