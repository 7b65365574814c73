#pragma once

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

/// Writes the text over the board from that cell to the right. Throws BadValue if it does not fit.
void paint(Board& board, Cell from, const JsonValue& text);

/// Writes a list of whole rows over the bottom of the board.
void paint_bottom_rows(Board& board, const JsonValue& rows);

}  // namespace interlace
