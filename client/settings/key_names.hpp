#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// A key's name is its place on the keyboard, after what a US keyboard has there. A gamepad's button is named
// as SDL maps it. What is printed on either is the business of Keymap.

namespace interlace {

/// A device is this, or a gamepad's number from 0.
inline constexpr int keyboard = -1;
inline constexpr int max_pads = 8;

// clang-format off: a table, which one name to a line would hide.
/// In the order of SDL_GameControllerButton, and then what SDL has as axes. The left stick is the cross too.
inline constexpr auto pad_buttons = std::to_array<std::string_view>({
    "ButtonA", "ButtonB", "ButtonX", "ButtonY", "Select", "Guide", "Start", "LeftStick", "RightStick",
    "LeftShoulder", "RightShoulder", "Up", "Down", "Left", "Right",
    "Misc", "Paddle1", "Paddle2", "Paddle3", "Paddle4", "Touchpad",
    "LeftTrigger", "RightTrigger", "RightStickLeft", "RightStickRight", "RightStickUp", "RightStickDown"});
// clang-format on

/// The keys that SFML knows by their symbol, in the order of its key codes.
std::span<const std::string_view> symbol_names();
/// The spelling among `names` of a name that is given in any letter case.
std::optional<std::string> spelling_among(std::span<const std::string_view> names, std::string_view name);
std::optional<std::string> key_named(std::string_view name, int device);
bool is_direction(std::string_view key);
/// Whether the game itself needs this key of the keyboard: to pause, for menus and so on.
bool is_reserved(std::string_view key);

}  // namespace interlace
