#pragma once

#include <optional>
#include <span>
#include <string>

#include "common/game/board.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// Settled cells as text: `.` is empty, `#` is nobody's, and each seat has a character.
std::string row_text(std::span<const Tile> tiles);
/// Writes a list with the text of each row.
void write_rows(JsonWriter& out, const Board& board);

std::optional<Tile> tile_named(char32_t character);

/// Writes a list of whole rows over the bottom of the board. Throws BadValue.
void paint_bottom_rows(Board& board, const JsonValue& rows);

}  // namespace interlace
