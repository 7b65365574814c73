#include "common/game/board.hpp"

#include <algorithm>
#include <atomic>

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
      tiles_(std::make_shared<std::vector<Tile>>(index({height, 0}), Tile::empty)) {}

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
  if (tiles_ == other.tiles_) return true;
  return tiles_ && other.tiles_ && width_ == other.width_ && same_tiles(*tiles_, *other.tiles_);
}

std::vector<Tile>& Board::own_tiles() {
  if (tiles_.use_count() > 1) tiles_ = std::make_shared<std::vector<Tile>>(*tiles_);
  // Another thread may have just let go of the last copy; its reads must come before these writes.
  std::atomic_thread_fence(std::memory_order_acquire);
  return *tiles_;
}

}  // namespace interlace
