#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "common/base/every.hpp"
#include "common/game/action.hpp"

namespace interlace {

inline constexpr int action_count = keyword_count<Action>;
inline constexpr int max_pads = 8;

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

inline constexpr int keyboard = -1;

/// `keyboard`, or a pad's number from 0.
inline int device_of(Layout layout) {
  return layout < Layout::pad1 ? keyboard : static_cast<int>(layout) - static_cast<int>(Layout::pad1);
}

inline Layout pad_layout(int pad) {
  return static_cast<Layout>(static_cast<int>(Layout::pad1) + pad);
}

/// Whether the two may be in use at once on one device, so that no key may be in both.
bool share_keys(Layout a, Layout b);

/// The names of the keyboard's keys, in the order of SFML's key codes.
std::span<const std::string_view> key_names();
/// The device's own spelling of a key, given in any letter case.
std::optional<std::string> key_named(std::string_view name, int device);
/// A pad's button, from 0.
std::string button_name(int button);
inline constexpr std::string_view start_button = "Button8";
/// Whether the game itself needs the key: to pause, to chat and so on.
bool is_reserved(std::string_view key, int device);

struct Binding {
  Layout layout = Layout::alone;
  Action action = Action::left;

  bool operator==(const Binding&) const = default;
};

/// Which key does what, in every layout.
class Controls {
 public:
  Controls();

  const std::string& key(Binding binding) const;
  std::optional<Action> action(Layout layout, std::string_view key) const;
  /// Who else has this key, among the layouts that share keys with this one.
  std::optional<Binding> rival(Binding binding, std::string_view key) const;

  void bind(Binding binding, std::string key);

  bool operator==(const Controls&) const = default;

 private:
  std::array<std::array<std::string, action_count>, keyword_count<Layout>> keys_;
};

}  // namespace interlace
