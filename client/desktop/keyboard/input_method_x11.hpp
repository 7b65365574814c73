#pragma once

#include <X11/Xlib.h>
#include <xcb-imdkit/imclient.h>

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/draw/canvas/geometry.hpp"
#include "common/base/time.hpp"

namespace interlace {

/// The input method that XMODIFIERS names, such as fcitx or IBus, for one window. Nothing here waits for its
/// answer. Xlib's client does, and waits for ever if the program has ended meanwhile.
class InputMethod {
 public:
  /// A press that it has no use for, or text that it has composed.
  using Answer = std::variant<XKeyEvent, std::string>;

  /// Make it before SFML's window, from which it hides the input method.
  InputMethod();
  InputMethod(const InputMethod&) = delete;
  InputMethod& operator=(const InputMethod&) = delete;
  ~InputMethod() { close(); }

  void attach(Window window);
  /// With no field it is off. One that has ended or gone silent is looked for again at each new field.
  void set_field(const std::optional<Rect>& field);
  /// Whether it is on, and so gets the key.
  bool takes(const XKeyEvent& key);
  /// Call it often, since it does the sending too.
  std::optional<Answer> next_answer();

 private:
  void open();
  void listen();
  void make_context();
  void send_news();
  void send_spot(Vec spot);
  void pass_on(const xcb_key_press_event_t& key);
  void forget_context();
  void close();

  std::optional<std::string> name_;
  std::unique_ptr<xcb_connection_t, decltype(&xcb_disconnect)> connection_{nullptr, xcb_disconnect};
  xcb_window_t window_ = XCB_NONE;
  xcb_window_t its_window_ = XCB_NONE;  // which goes when its program ends
  xcb_xim_t* method_ = nullptr;
  xcb_xic_t context_ = 0;    // kept between fields, since it remembers which language is being typed
  std::optional<Vec> spot_;  // while it is on
  std::optional<Vec> told_spot_;
  std::optional<Time> reply_due_;
  std::vector<xcb_key_press_event_t> unsent_;
  std::deque<Answer> answers_;
};

}  // namespace interlace
