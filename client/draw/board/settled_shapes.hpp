#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// What a settled cell was part of.
struct Remnant {
  enum class Feature : std::uint8_t { none, face, straddling_face, mark };

  ShapeId shape = 0;
  int body = 0;  // the same for the cells of one piece
  Feature feature = Feature::none;
};

/// A view knows only the owners of settled cells, so this follows the events.
class SettledShapes {
 public:
  void observe(const View& view, std::span<const Event> events);
  /// Cells whose landing was not seen are laid like bricks.
  Remnant at(Cell cell) const;

 private:
  std::size_t index(Cell cell) const { return static_cast<std::size_t>(cell.row) * width_ + cell.col; }
  void add(const Piece& piece, const View& view);
  void remove_row(int row, Columns section);

  int width_ = 0;
  int height_ = 0;
  int bodies_ = 0;
  std::vector<Remnant> remnants_;
};

}  // namespace interlace
