#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace interlace {

/// Stands for a code, to open a room.
inline constexpr std::string_view new_room = "NEW";
/// Stands for a code, to open a room for oneself alone, in which to try a stage. Nothing of it is kept.
inline constexpr std::string_view trial_room = "TRY";
inline constexpr std::size_t room_code_length = 6;
inline constexpr std::size_t longest_room_prefix = 4;

/// Six characters that look like no others, and spell no word.
std::string room_code_from(std::uint64_t random_bits);

/// In capitals, and without spaces or dashes. Nothing unless that is up to ten letters and digits.
std::optional<std::string> plain_room_code(std::string_view typed);

/// The CODE of ADDRESS/r/CODE, as it was typed. Empty if the text is only an address.
std::string room_in_address(std::string_view text);

/// Those of its page, on the server whose page has these. With no code, they are the main room's.
std::vector<std::string> urls_of_room(std::vector<std::string> urls, const std::string& code);

}  // namespace interlace
