#pragma once

/// The sizes of letters. Only what scales with a cell of the board or with a keycap has another.
namespace interlace::text_size {

inline constexpr float caption = 12;  // over a figure or a key
inline constexpr float note = 14;
inline constexpr float body = 16;
inline constexpr float large = 20;
inline constexpr float heading = 26;
inline constexpr float display = 40;  // read from across a room
inline constexpr float giant = 72;

}  // namespace interlace::text_size
