#pragma once

#include <atomic>
#include <cstdint>
#include <cstring>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/game/seat.hpp"
#include "common/game/shape.hpp"

namespace interlace {

/// What a cell of the board holds: nothing, or a settled cell that is nobody's or a seat's.
enum class Tile : std::uint8_t { empty, unowned, first_seat };

inline Tile tile_of(Seat owner) {
  return static_cast<Tile>(static_cast<int>(Tile::first_seat) + owner);
}

inline std::optional<Seat> owner_of(Tile tile) {
  if (tile < Tile::first_seat) return std::nullopt;
  return static_cast<int>(tile) - static_cast<int>(Tile::first_seat);
}

/// A loop over an enum is not turned into memcmp, and then takes half of a full server's time.
inline bool same_tiles(std::span<const Tile> a, std::span<const Tile> b) {
  return a.size() == b.size() && (a.empty() || std::memcmp(a.data(), b.data(), a.size_bytes()) == 0);
}

/// From column `first` up to, not including, `last`.
struct Columns {
  int first = 0;
  int last = 0;

  bool contains(int col) const { return first <= col && col < last; }
  bool operator==(const Columns&) const = default;
};

/// The columns of each section, from the left. Rows clear by section because a crowd would never fill one
/// that is hundreds of cells wide.
std::vector<Columns> sections_of(int width, std::optional<int> section_width);

/// The settled cells. Row 0 is the top. Copies share their cells until one changes, since a server copies and
/// compares the board after every action, and few actions touch it.
class Board {
 public:
  Board() = default;
  Board(int width, int height);
  Board(const Board& other);
  Board(Board&&) noexcept = default;
  Board& operator=(const Board& other) { return *this = Board{other}; }
  Board& operator=(Board&&) noexcept = default;
  ~Board() = default;

  int width() const { return width_; }
  int height() const { return height_; }
  bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < height_ && cell.col >= 0 && cell.col < width_;
  }
  /// On the board, and not settled.
  bool is_free(Cell cell) const { return contains(cell) && at(cell) == Tile::empty; }
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * width_ + cell.col; }
  Tile at(Cell cell) const { return cells_->tiles[index(cell)]; }
  std::span<const Tile> row(int row) const {
    return std::span{cells_->tiles}.subspan(index({row, 0}), width_);
  }
  /// The rows that are full within the section, from the top.
  std::vector<int> full_rows(Columns section) const;

  void set(Cell cell, Tile tile) { own_tiles()[index(cell)] = tile; }
  /// Removes a row of the section; what is above it sinks.
  void remove_row(int row, Columns section);
  void empty_columns(Columns columns);
  void disown(Seat seat);

  bool operator==(const Board& other) const;

 private:
  /// Once shared, cells are never written again, so threads need no agreement on who else still has them.
  struct Cells {
    explicit Cells(std::vector<Tile> with) : tiles(std::move(with)) {}

    std::vector<Tile> tiles;
    std::atomic<bool> shared = false;
  };

  std::vector<Tile>& own_tiles();

  int width_ = 0;
  int height_ = 0;
  std::shared_ptr<Cells> cells_;  // null if the board has no size
};

}  // namespace interlace
