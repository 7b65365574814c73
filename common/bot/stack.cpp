#include "common/bot/stack.hpp"

#include <algorithm>
#include <bit>
#include <limits>

#include "common/game/crate.hpp"

namespace interlace {
namespace {

/// In columns.
constexpr int look_ahead_reach = 10;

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

int rock_height(const SharedStage& stage, Columns section, int height) {
  for (int row = 0; stage && row < height; ++row) {
    for (int col = section.first; col < section.last; ++col) {
      if (is_rock(stage, {row, col})) return height - row;
    }
  }
  return 0;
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
    const int floor = rock_height(rules.stage, section, height_);
    const std::span<Column> columns{&columns_[section.first], columns_.data() + section.last};
    for (Column& column : columns) column >>= floor;
    sections_.push_back({section, floor, cost_of(columns)});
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
  for (const Section& section : sections_) {
    if (section.columns.last <= piece.col || section.columns.first >= piece.col + box_size) continue;
    const Column full = try_in(section, piece);
    for (const Cell cell : cells) {
      if (!section.columns.contains(cell.col)) continue;
      const int level = height_ - 1 - cell.row - section.floor;
      if (level < 0) verdict.cost += costs_.hole;
      if (level >= 0 && (full >> level & 1U) != 0) verdict.cost -= costs_.cleared * std::popcount(full);
    }
    verdict.rows += std::popcount(full);
    verdict.cost += cost_of(trial_) - section.cost;
  }
  return verdict;
}

int Stack::cost_of_next(const Piece& piece, ShapeId next, int row_gain) const {
  const int middle = std::clamp(piece.col + box_size / 2, 0, static_cast<int>(columns_.size()) - 1);
  const Section& section =
      *std::ranges::find_if(sections_, [&](const Section& it) { return it.columns.contains(middle); });
  try_in(section, piece);
  Stack after = *this;
  std::ranges::copy(trial_, after.columns_.begin() + section.columns.first);
  after.sections_ = {{section.columns, section.floor, cost_of(trial_)}};
  int best = std::numeric_limits<int>::max() / 4;
  for (int rotation = 0; rotation < rotation_count; ++rotation) {
    const Columns span = columns_of({next, 0, 0, rotation}, shapes_);
    const int last = std::min(section.columns.last - span.last, piece.col + look_ahead_reach);
    for (int col = std::max(section.columns.first - span.first, piece.col - look_ahead_reach); col <= last;
         ++col) {
      Piece dropped{next, height_, col, rotation};
      for (const Cell cell : shapes_[next].rotations[rotation]) {
        const auto top = static_cast<int>(std::bit_width(after.columns_[col + cell.col])) + section.floor;
        dropped.row = std::min(dropped.row, height_ - 1 - top - cell.row);
      }
      if (dropped.row < 0) continue;
      const Verdict verdict = after.judge(dropped);
      best = std::min(best, verdict.cost - row_gain * verdict.rows);
    }
  }
  return best;
}

Stack::Column Stack::try_in(const Section& section, const Piece& piece) const {
  const auto [first, last] = section.columns;
  trial_.assign(columns_.begin() + first, columns_.begin() + last);
  for (const Cell cell : cells_of(piece, shapes_)) {
    if (section.columns.contains(cell.col))
      trial_[cell.col - first] |= Column{1} << (height_ - 1 - cell.row) >> section.floor;
  }
  Column full = bits_below(height_);
  for (const Column column : trial_) full &= column;
  if (full == 0) return full;
  for (Column& column : trial_) column = without_rows(column, full);
  return full;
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
