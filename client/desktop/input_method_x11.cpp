#include "client/desktop/input_method_x11.hpp"

#include <langinfo.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "common/system/platform.hpp"

namespace interlace {
namespace {

constexpr const char* no_input_method = "@im=none";
/// Keys that it consumed never come again, so only the latest are remembered.
constexpr std::size_t most_taken_keys = 256;

/// Xlib takes the language and the encoding of an input method from the locale.
void choose_utf8_locale() {
  const bool is_usable = std::setlocale(LC_CTYPE, "") != nullptr && XSupportsLocale() != 0 &&
                         std::string_view{nl_langinfo(CODESET)} == "UTF-8";
  if (!is_usable) static_cast<void>(std::setlocale(LC_CTYPE, "C.UTF-8"));
}

bool is_same_key(const XKeyEvent& a, const XKeyEvent& b) {
  return a.type == b.type && a.keycode == b.keycode && a.time == b.time;
}

}  // namespace

InputMethod::InputMethod(Display* display)
    : display_(display), modifiers_(platform::variable("XMODIFIERS").value_or(no_input_method)) {
  choose_utf8_locale();
  // From 2.6 on SFML would connect too, and compose words from the keys that steer.
  if (modifiers_ != no_input_method) setenv("XMODIFIERS", no_input_method, 1);
}

void InputMethod::set_field(Window window, const std::optional<Rect>& field) {
  if (std::exchange(on_, field.has_value()) != on_) {
    // It is kept between fields, since it remembers which language is being typed.
    if (on_ && (context_ == nullptr || is_stand_in_)) open(window);
    if (context_ == nullptr) return;
    if (!on_) XFree(Xutf8ResetIC(context_));
    on_ ? XSetICFocus(context_) : XUnsetICFocus(context_);
  }
  if (!field || context_ == nullptr) return;
  const Vec corner{field->x, field->bottom()};
  if (std::exchange(spot_, corner) == corner) return;
  XPoint spot{static_cast<short>(corner.x), static_cast<short>(corner.y)};
  XVaNestedList attributes = XVaCreateNestedList(0, XNSpotLocation, &spot, nullptr);
  XSetICValues(context_, XNPreeditAttributes, attributes, nullptr);
  XFree(attributes);
}

bool InputMethod::takes(XEvent& event) {
  if (event.type != KeyPress && event.type != KeyRelease) return XFilterEvent(&event, None) != 0;
  const XKeyEvent key = event.xkey;
  // Xlib must see what the method has sent, even if the field has closed meanwhile, or it stops listening.
  const bool is_its_own =
      std::erase_if(taken_, [&](const XKeyEvent& it) { return is_same_key(it, key); }) > 0 ||
      key.keycode == 0;
  if ((!on_ && !is_its_own) || XFilterEvent(&event, None) == 0) return false;
  if (taken_.size() == most_taken_keys) taken_.pop_front();
  taken_.push_back(key);
  return true;
}

bool InputMethod::has_passed_on(const XKeyEvent& key) const {
  return std::ranges::any_of(taken_, [&](const XKeyEvent& it) { return is_same_key(it, key); });
}

std::optional<std::string> InputMethod::text_of(XKeyEvent& key) const {
  if (context_ == nullptr || (!on_ && key.keycode != 0)) return std::nullopt;
  std::string text(64, '\0');
  Status status = 0;
  const auto look_up = [&] {
    KeySym symbol = 0;
    text.resize(
        Xutf8LookupString(context_, &key, text.data(), static_cast<int>(text.size()), &symbol, &status));
  };
  look_up();
  if (status == XBufferOverflow) look_up();
  return text;
}

void InputMethod::open(Window window) {
  XSetLocaleModifiers(modifiers_.c_str());
  XIM method = XOpenIM(display_, nullptr, nullptr, nullptr);
  is_stand_in_ = method == nullptr;
  if (is_stand_in_ && context_ != nullptr) return;
  close();
  XSetLocaleModifiers(no_input_method);
  method_ = is_stand_in_ ? XOpenIM(display_, nullptr, nullptr, nullptr) : method;
  if (method_ == nullptr) return;
  // When its program ends, Xlib frees both.
  const auto forget = [](XIM /*method*/, XPointer self, XPointer /*unused*/) {
    auto& owner = *reinterpret_cast<InputMethod*>(self);
    owner.method_ = nullptr;
    owner.context_ = nullptr;
  };
  XIMCallback on_end{reinterpret_cast<XPointer>(this), forget};
  XSetIMValues(method_, XNDestroyCallback, &on_end, nullptr);
  context_ = XCreateIC(method_, XNClientWindow, window, XNFocusWindow, window, XNInputStyle,
                       XIMPreeditNothing | XIMStatusNothing, nullptr);
  spot_.reset();
}

void InputMethod::close() {
  if (context_ != nullptr) XDestroyIC(std::exchange(context_, nullptr));
  if (method_ != nullptr) XCloseIM(std::exchange(method_, nullptr));
}

}  // namespace interlace
