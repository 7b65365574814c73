#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "common/base/keyword.hpp"

namespace interlace {

inline constexpr int box_size = 5;
inline constexpr int rotation_count = 4;
inline constexpr int max_shapes = 32;

struct Cell {
  int row = 0;
  int col = 0;

  friend Cell operator+(Cell a, Cell b) { return {a.row + b.row, a.col + b.col}; }
  auto operator<=>(const Cell&) const = default;
};

/// A box drawn with `#` and `.`, top row first.
using Drawing = std::array<std::string, box_size>;

struct Shape {
  std::string name;
  std::array<std::vector<Cell>, rotation_count> rotations;  // each sorted

  bool operator==(const Shape&) const = default;
};

/// A shape that turns about the middle of its box.
Shape shape_from(std::string name, const Drawing& drawing);
Drawing drawing_of(const Shape& shape);

enum class BuiltInSet : std::uint8_t { original, large, tetromino };

constexpr auto keywords(BuiltInSet /*tag*/) {
  return std::to_array<std::string_view>({"original", "large", "tetromino"});
}

/// A shape's place in its set. The shapes of crates follow at `max_shapes`, and every set can look them up.
using ShapeId = int;
/// The crate of two cells by two.
inline constexpr ShapeId box_crate = max_shapes;

class ShapeSet;
/// All the shapes that a crate can have.
const ShapeSet& crate_shapes();

/// The shapes of a round. Copies are cheap: they share one list, which never changes.
class ShapeSet {
 public:
  ShapeSet() : ShapeSet(BuiltInSet::tetromino) {}
  explicit ShapeSet(BuiltInSet set);
  explicit ShapeSet(std::vector<Shape> custom, ShapeId first = 0);

  std::optional<BuiltInSet> built_in() const { return built_in_; }
  int size() const { return static_cast<int>(shapes_->size()); }
  const Shape& operator[](ShapeId id) const {
    return id < max_shapes ? (*shapes_)[id] : (*crate_shapes().shapes_)[id - max_shapes];
  }
  auto begin() const { return shapes_->begin(); }
  auto end() const { return shapes_->end(); }
  std::optional<ShapeId> find(std::string_view name) const;

  bool operator==(const ShapeSet& other) const;

 private:
  std::optional<BuiltInSet> built_in_;
  ShapeId first_ = 0;
  std::shared_ptr<const std::vector<Shape>> shapes_;
};

}  // namespace interlace
