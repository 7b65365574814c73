#include "common/game/board.hpp"

#include <algorithm>

namespace interlace {

std::vector<Columns> sections_of(int width, std::optional<int> section_width) {
  const int widest = section_width.value_or(width);
  const int count = (width + widest - 1) / widest;
  std::vector<Columns> sections;
  sections.reserve(count);
  for (int i = 0; i < count; ++i) sections.push_back({i * width / count, (i + 1) * width / count});
  return sections;
}

Board::Board(int width, int height)
    : width_(width),
      height_(height),
      cells_(std::make_shared<Cells>(std::vector<Tile>(index({height, 0}), Tile::empty))) {}

Board::Board(const Board& other) : width_(other.width_), height_(other.height_), cells_(other.cells_) {
  if (cells_) cells_->shared.store(true, std::memory_order_relaxed);
}

std::vector<int> Board::full_rows(Columns section) const {
  std::vector<int> rows;
  for (int number = 0; number < height_; ++number) {
    const auto tiles = row(number).subspan(section.first, section.last - section.first);
    if (std::ranges::find(tiles, Tile::empty) == tiles.end()) rows.push_back(number);
  }
  return rows;
}

void Board::remove_row(int row, Columns section) {
  for (; row >= 0; --row) {
    for (int col = section.first; col < section.last; ++col) {
      set({row, col}, row > 0 ? at({row - 1, col}) : Tile::empty);
    }
  }
}

void Board::empty_columns(Columns columns) {
  for (int row = 0; row < height_; ++row) {
    for (int col = columns.first; col < columns.last; ++col) set({row, col}, Tile::empty);
  }
}

void Board::disown(Seat seat) {
  std::ranges::replace(own_tiles(), tile_of(seat), Tile::unowned);
}

bool Board::operator==(const Board& other) const {
  if (cells_ == other.cells_) return true;
  return cells_ && other.cells_ && width_ == other.width_ && same_tiles(cells_->tiles, other.cells_->tiles);
}

std::vector<Tile>& Board::own_tiles() {
  if (cells_->shared.load(std::memory_order_relaxed)) cells_ = std::make_shared<Cells>(cells_->tiles);
  return cells_->tiles;
}

}  // namespace interlace
