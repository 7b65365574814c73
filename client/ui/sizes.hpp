#pragma once

// What the screens have in common, in the canvas's units. A size of one screen's own is named in its file.

namespace interlace {

inline constexpr float tight_gap = 4;  // between a caption and what it is about
inline constexpr float small_gap = 8;  // between the controls of a group
inline constexpr float gap = 12;
inline constexpr float wide_gap = 16;  // between panels

inline constexpr float label_height = 24;  // a line of text
inline constexpr float compact_row_height = 36;
inline constexpr float row_height = 40;
inline constexpr float field_height = 44;
inline constexpr float button_height = 48;
inline constexpr float main_button_height = 56;

inline constexpr float back_button_width = 120;
inline constexpr float button_width = 160;
inline constexpr float wide_button_width = 224;
inline constexpr float icon_size = 16;
inline constexpr float scroll_bar_room = 12;

inline constexpr float control_radius = 10;
inline constexpr float panel_radius = 14;
inline constexpr float dialog_radius = 18;

}  // namespace interlace
