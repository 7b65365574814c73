#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/settings/key_names.hpp"
#include "common/base/every.hpp"
#include "common/game/action.hpp"

namespace interlace {

inline constexpr int action_count = keyword_count<Action>;

/// One player's controls. The keyboard's come in order from left to right, as the seats do.
enum class Layout : std::uint8_t {
  alone,
  wasd,
  tfgh,
  ijkl,
  arrows,
  numpad,
  pad1,
  pad2,
  pad3,
  pad4,
  pad5,
  pad6,
  pad7,
  pad8
};

constexpr auto keywords(Layout /*tag*/) {
  return std::to_array<std::string_view>({"alone", "wasd", "tfgh", "ijkl", "arrows", "numpad", "pad1", "pad2",
                                          "pad3", "pad4", "pad5", "pad6", "pad7", "pad8"});
}

/// `keyboard`, or a pad's number from 0.
inline int device_of(Layout layout) {
  return layout < Layout::pad1 ? keyboard : static_cast<int>(layout) - static_cast<int>(Layout::pad1);
}

inline Layout pad_layout(int pad) {
  return static_cast<Layout>(static_cast<int>(Layout::pad1) + pad);
}

/// Whether the two may be in use at once on one device, so that no key may be in both.
bool share_keys(Layout a, Layout b);

/// What a key can be for. The first eight are the actions, in their order.
enum class Control : std::uint8_t {
  left,
  right,
  down,
  up,
  cw,
  ccw,
  drop,
  hold,
  half_turn,
  restart,
  start,
  confirm,
  back
};

constexpr auto keywords(Control /*tag*/) {
  return std::to_array<std::string_view>({"left", "right", "down", "up", "cw", "ccw", "drop", "hold",
                                          "half_turn", "restart", "start", "confirm", "back"});
}

inline Control control_of(Action action) {
  return static_cast<Control>(action);
}

/// What is sent for it: two turns for a half turn, and nothing for what moves no piece.
std::vector<Action> actions_of(Control control);
/// Only one who plays alone restarts, and the keyboard's keys for menus are fixed.
bool has_control(Layout layout, Control control);
/// A gamepad must keep a button for it, or could not work the menus.
inline bool is_for_menus(Control control) {
  return control >= Control::start;
}

struct Binding {
  Layout layout = Layout::alone;
  Control control = Control::left;

  auto operator<=>(const Binding&) const = default;
};

/// Whether one press could reach both, so that they cannot have the same key.
bool clash(Binding a, Binding b);
/// False for a key that the game itself needs there.
bool may_bind(Binding binding, std::string_view key);

inline constexpr std::size_t keys_per_control = 2;
using Keys = std::vector<std::string>;

/// A second one is for a laptop or for habits from other games.
Keys usual_keys(Binding binding);

/// Which keys do what, in every layout. It begins with none.
class Controls {
 public:
  const Keys& keys(Binding binding) const;
  /// What the key does in a round.
  std::optional<Control> control(Layout layout, std::string_view key) const;
  /// Whether the button is Start, confirm or back.
  std::optional<Control> menu_control(Layout layout, std::string_view key) const;
  /// The others that have this key, and clash with this one.
  std::vector<Binding> rivals(Binding binding, std::string_view key) const;

  /// Does nothing unless the key is free, and the control has room for it.
  void claim(Binding binding, const std::string& key);

 private:
  std::optional<Control> find(Layout layout, std::string_view key, Control first, Control last) const;

  std::array<std::array<Keys, keyword_count<Control>>, keyword_count<Layout>> keys_;
};

}  // namespace interlace
