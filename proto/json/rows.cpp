#include "proto/json/rows.hpp"

#include <fmt/format.h>

namespace interlace {
namespace {

/// In the order of Tile's values.
constexpr std::string_view tile_characters =
    ".#0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz-_";

}  // namespace

std::string row_text(std::span<const Tile> tiles) {
  std::string text;
  text.reserve(tiles.size());
  for (const Tile tile : tiles) text += tile_characters[static_cast<std::size_t>(tile)];
  return text;
}

void write_rows(JsonWriter& out, const Board& board) {
  out.list([&] {
    for (int row = 0; row < board.height(); ++row) out.text(row_text(board.row(row)));
  });
}

std::optional<Tile> tile_named(char32_t character) {
  const auto place =
      character < 128 ? tile_characters.find(static_cast<char>(character)) : std::string_view::npos;
  return place != std::string_view::npos ? std::optional{static_cast<Tile>(place)} : std::nullopt;
}

void paint_bottom_rows(Board& board, const JsonValue& rows) {
  int row = board.height() - static_cast<int>(rows.items({0, board.height()}).size());
  for (const JsonValue& text : rows.items()) {
    if (length_of(text.text()) != board.width()) {
      text.refuse(fmt::format("a row has {} cells, but the board's width is {}", length_of(text.text()),
                              board.width()));
    }
    int col = 0;
    for (const char32_t character : to_utf32(text.text())) {
      const auto tile = tile_named(character);
      if (!tile) text.expected(R"(made of ".", "#" and the seats' characters)");
      board.set({row, col++}, *tile);
    }
    ++row;
  }
}

}  // namespace interlace
