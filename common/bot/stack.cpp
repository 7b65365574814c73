#include "common/bot/stack.hpp"

#include <algorithm>
#include <bit>

namespace interlace {
namespace {

constexpr std::uint64_t bits_below(int bit) {
  return (std::uint64_t{1} << bit) - 1;
}

/// Takes the rows out of the column; what is above them sinks.
std::uint64_t without_rows(std::uint64_t column, std::uint64_t rows) {
  while (rows != 0) {
    const std::uint64_t below = bits_below(static_cast<int>(std::bit_width(rows)) - 1);
    column = (column & below) | ((column >> 1U) & ~below);
    rows &= below;
  }
  return column;
}

}  // namespace

Stack::Stack(const Board& board, const Rules& rules, const StackCosts& costs)
    : height_(board.height()), shapes_(rules.pieces), costs_(costs), columns_(board.width()) {
  for (int row = 0; row < height_; ++row) {
    const std::span<const Tile> tiles = board.row(row);
    for (std::size_t col = 0; col < tiles.size(); ++col) {
      columns_[col] = columns_[col] << 1U | (tiles[col] != Tile::empty ? 1U : 0U);
    }
  }
  for (const Columns section : sections_of(board.width(), rules.section_width)) {
    sections_.push_back({section, cost_of({&columns_[section.first], columns_.data() + section.last})});
  }
}

Verdict Stack::judge(const Piece& piece) const {
  const auto cells = cells_of(piece, shapes_);
  Verdict verdict;
  int lowest = height_;
  int highest = 0;
  for (const Cell cell : cells) {
    lowest = std::min(lowest, height_ - 1 - cell.row);
    highest = std::max(highest, height_ - 1 - cell.row);
  }
  verdict.cost = costs_.height * (lowest + highest);
  for (const auto& [section, cost_before] : sections_) {
    if (section.last <= piece.col || section.first >= piece.col + box_size) continue;
    trial_.assign(columns_.begin() + section.first, columns_.begin() + section.last);
    for (const Cell cell : cells) {
      if (section.contains(cell.col))
        trial_[cell.col - section.first] |= Column{1} << (height_ - 1 - cell.row);
    }
    Column full = bits_below(height_);
    for (const Column column : trial_) full &= column;
    if (full != 0) {
      for (Column& column : trial_) column = without_rows(column, full);
      for (const Cell cell : cells) {
        const bool clears = section.contains(cell.col) && (full >> (height_ - 1 - cell.row) & 1U) != 0;
        if (clears) verdict.cost -= costs_.cleared * std::popcount(full);
      }
      verdict.rows += std::popcount(full);
    }
    verdict.cost += cost_of(trial_) - cost_before;
  }
  return verdict;
}

int Stack::cost_of(std::span<const Column> section) const {
  const Column wall = bits_below(height_);
  int cost = costs_.row_edge * std::popcount(section.back() ^ wall);
  Column holed_rows = 0;
  for (std::size_t i = 0; i < section.size(); ++i) {
    const Column column = section[i];
    const Column left = i > 0 ? section[i - 1] : wall;
    const Column right = i + 1 < section.size() ? section[i + 1] : wall;
    cost += costs_.row_edge * std::popcount(column ^ left);
    const Column under_top = bits_below(static_cast<int>(std::bit_width(column)));
    if (const Column holes = under_top & ~column; holes != 0) {
      holed_rows |= holes;
      cost += costs_.column_edge * (std::popcount(column ^ (column << 1U | 1U)) - 1) +
              costs_.hole * std::popcount(holes) +
              costs_.burial * std::popcount(column >> std::bit_width(holes));
    }
    for (Column well = left & right & ~under_top; well != 0; well &= well >> 1U) {
      cost += costs_.well * std::popcount(well);
    }
  }
  return cost + costs_.holed_row * std::popcount(holed_rows);
}

}  // namespace interlace
