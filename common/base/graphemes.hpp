#pragma once

#include <string_view>
#include <vector>

namespace interlace {

/// What a reader takes for single characters, such as a letter with its accents, a flag, or a joined emoji.
std::vector<std::u32string_view> graphemes_of(std::u32string_view text);

/// Whether the grapheme is meant to be a coloured picture. A sign such as © or ▶ is one only if it asks to
/// be.
bool is_emoji(std::u32string_view grapheme);

}  // namespace interlace
