#include "client/desktop/keyboard/input_method_x11.hpp"

#include <xcb-imdkit/encoding.h>

#include <cstdlib>
#include <string_view>
#include <utility>

#include "common/system/platform.hpp"

namespace interlace {
namespace {

constexpr std::string_view name_prefix = "@im=";
constexpr const char* no_input_method = "@im=none";
/// Then it is given up: it may hang, and an fcitx that is asked while it starts may never answer.
constexpr Duration longest_silence = 5s;

/// What XCB leaves to its caller to free.
template <class Data>
auto owned(Data* data) {
  return std::unique_ptr<Data, decltype(&std::free)>{data, std::free};
}

std::optional<std::string> chosen_name() {
  const std::string modifiers = platform::variable("XMODIFIERS").value_or("");
  if (!modifiers.starts_with(name_prefix) || modifiers == no_input_method) return std::nullopt;
  return modifiers.substr(name_prefix.size());
}

/// None unless it is running. From now on the connection hears when that window goes.
xcb_window_t watch_window_of(xcb_connection_t* connection, const std::string& name) {
  const std::string selection = "@server=" + name;
  const auto atom = owned(xcb_intern_atom_reply(
      connection,
      xcb_intern_atom(connection, 0, static_cast<std::uint16_t>(selection.size()), selection.c_str()),
      nullptr));
  if (!atom) return XCB_NONE;
  const auto owner = owned(
      xcb_get_selection_owner_reply(connection, xcb_get_selection_owner(connection, atom->atom), nullptr));
  if (!owner || owner->owner == XCB_NONE) return XCB_NONE;
  const std::uint32_t events = XCB_EVENT_MASK_STRUCTURE_NOTIFY;
  const auto error =
      owned(xcb_request_check(connection, xcb_change_window_attributes_checked(connection, owner->owner,
                                                                               XCB_CW_EVENT_MASK, &events)));
  return error ? XCB_NONE : owner->owner;
}

bool is_end_of(xcb_window_t window, const xcb_generic_event_t& event) {
  return event.response_type == XCB_DESTROY_NOTIFY &&
         reinterpret_cast<const xcb_destroy_notify_event_t&>(event).window == window;
}

std::string utf8_of(xcb_xim_t* method, std::string_view text) {
  if (xcb_xim_get_encoding(method) == XCB_XIM_UTF8_STRING) return std::string{text};
  const auto converted = owned(xcb_compound_text_to_utf8(text.data(), text.size(), nullptr));
  return converted ? converted.get() : "";
}

InputMethod& owner_of(void* data) {
  return *static_cast<InputMethod*>(data);
}

}  // namespace

InputMethod::InputMethod() : name_(chosen_name()) {
  if (!name_) return;
  // From 2.6 on SFML would connect too, and compose words from the keys that steer.
  setenv("XMODIFIERS", no_input_method, 1);
  xcb_compound_text_init();
}

void InputMethod::attach(Window window) {
  window_ = static_cast<xcb_window_t>(window);
  open();
}

void InputMethod::set_field(const std::optional<Rect>& field) {
  if (field && !spot_) open();
  spot_ = field ? std::optional{Vec{field->x, field->bottom()}} : std::nullopt;
}

bool InputMethod::takes(const XKeyEvent& key) {
  if (!spot_ || context_ == 0) return false;
  unsent_.push_back({.response_type = static_cast<std::uint8_t>(key.type),
                     .detail = static_cast<xcb_keycode_t>(key.keycode),
                     .sequence = static_cast<std::uint16_t>(key.serial),
                     .time = static_cast<xcb_timestamp_t>(key.time),
                     .root = static_cast<xcb_window_t>(key.root),
                     .event = window_,
                     .state = static_cast<std::uint16_t>(key.state),
                     .same_screen = 1});
  return true;
}

std::optional<InputMethod::Answer> InputMethod::next_answer() {
  while (method_ != nullptr && answers_.empty()) {
    send_news();
    xcb_flush(connection_.get());
    const auto event = owned(xcb_poll_for_event(connection_.get()));
    if (!event) {
      if (reply_due_ && platform::now() > *reply_due_) close();
      break;
    }
    // The library notices an end only once it has connected.
    if (is_end_of(its_window_, *event)) {
      close();
    } else {
      xcb_xim_filter_event(method_, event.get());
    }
  }
  if (answers_.empty()) return std::nullopt;
  Answer answer = std::move(answers_.front());
  answers_.pop_front();
  return answer;
}

void InputMethod::open() {
  if (!name_ || method_ != nullptr) return;
  int screen = 0;
  connection_.reset(xcb_connect(nullptr, &screen));
  its_window_ = watch_window_of(connection_.get(), *name_);
  if (its_window_ == XCB_NONE) return;
  method_ = xcb_xim_create(connection_.get(), screen, (std::string{name_prefix} + *name_).c_str());
  xcb_xim_set_use_compound_text(method_, true);
  xcb_xim_set_use_utf8_string(method_, true);
  listen();
  reply_due_ = platform::now() + longest_silence;
  // One that is just starting has its window before it is listed.
  constexpr bool once_it_is_listed = true;
  xcb_xim_open(
      method_, [](xcb_xim_t*, void* self) { owner_of(self).make_context(); }, once_it_is_listed, this);
}

void InputMethod::listen() {
  const xcb_xim_im_callback callbacks{
      .forward_event = [](xcb_xim_t*, xcb_xic_t, xcb_key_press_event_t* key,
                          void* self) { owner_of(self).pass_on(*key); },
      .commit_string =
          [](xcb_xim_t* method, xcb_xic_t, std::uint32_t, char* text, std::uint32_t size, std::uint32_t*,
             std::size_t,
             void* self) { owner_of(self).answers_.emplace_back(utf8_of(method, {text, size})); },
      .disconnected = [](xcb_xim_t*, void* self) { owner_of(self).forget_context(); }};
  xcb_xim_set_im_callback(method_, &callbacks, this);
}

void InputMethod::make_context() {
  const auto on_made = [](xcb_xim_t*, xcb_xic_t context, void* self) {
    owner_of(self).context_ = context;
    if (context != 0) owner_of(self).reply_due_.reset();
  };
  std::uint32_t style = XCB_IM_PreeditNothing | XCB_IM_StatusNothing;
  xcb_xim_create_ic(method_, on_made, this, XCB_XIM_XNInputStyle, &style, XCB_XIM_XNClientWindow, &window_,
                    XCB_XIM_XNFocusWindow, &window_, nullptr);
}

void InputMethod::send_news() {
  // The library would queue what is sent while a reply is due, and leave it there when the reply came.
  if (context_ == 0 || reply_due_) return;
  const auto told = std::exchange(told_spot_, spot_);
  if (spot_ && !told) xcb_xim_set_ic_focus(method_, context_);
  for (xcb_key_press_event_t& key : unsent_) xcb_xim_forward_event(method_, context_, &key);
  if (!spot_ && told) xcb_xim_unset_ic_focus(method_, context_);
  // A key that it uses gets no answer. The reply to this shows that it is alive.
  if (spot_ && (spot_ != told || !unsent_.empty())) send_spot(*spot_);
  unsent_.clear();
}

void InputMethod::send_spot(Vec spot) {
  xcb_point_t point{static_cast<std::int16_t>(spot.x), static_cast<std::int16_t>(spot.y)};
  xcb_xim_nested_list attributes =
      xcb_xim_create_nested_list(method_, XCB_XIM_XNSpotLocation, &point, nullptr);
  const auto bytes = owned(attributes.data);
  const auto on_reply = [](xcb_xim_t*, xcb_xic_t, void* self) { owner_of(self).reply_due_.reset(); };
  if (xcb_xim_set_ic_values(method_, context_, on_reply, this, XCB_XIM_XNPreeditAttributes, &attributes,
                            nullptr))
    reply_due_ = platform::now() + longest_silence;
}

void InputMethod::pass_on(const xcb_key_press_event_t& key) {
  if (key.response_type == XCB_KEY_RELEASE) return;
  answers_.emplace_back(XKeyEvent{.type = KeyPress, .state = key.state, .keycode = key.detail});
}

void InputMethod::forget_context() {
  context_ = 0;
  reply_due_.reset();
  told_spot_.reset();
  for (const xcb_key_press_event_t& key : std::exchange(unsent_, {})) pass_on(key);
}

void InputMethod::close() {
  if (method_ == nullptr) return;
  xcb_xim_close(method_);
  xcb_xim_destroy(std::exchange(method_, nullptr));
  connection_.reset();
  forget_context();
}

}  // namespace interlace
