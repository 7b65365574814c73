#include "common/game/shape.hpp"

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

enum class Pivot : std::uint8_t { middle, corner, none };

Cell turned(Cell cell, Pivot pivot) {
  if (pivot == Pivot::none) return cell;
  return {cell.col, (pivot == Pivot::corner ? box_size : box_size - 1) - cell.row};
}

Shape drawn(std::string name, const Drawing& drawing, Pivot pivot = Pivot::middle) {
  std::vector<Cell> cells;
  for (int row = 0; row < box_size; ++row) {
    for (int col = 0; col < box_size; ++col) {
      if (drawing[row][col] == '#') cells.push_back({row, col});
    }
  }
  Shape shape{std::move(name), {}};
  for (auto& rotation : shape.rotations) {
    std::ranges::sort(cells);
    rotation = cells;
    for (Cell& cell : cells) cell = turned(cell, pivot);
  }
  return shape;
}

std::vector<Shape> original_shapes() {
  return {drawn("tall-s", {"..##.", "..#..", "..#..", ".##..", "....."}),
          drawn("z", {".....", ".##..", "..#..", "..##.", "....."}),
          drawn("plus", {".....", "..#..", ".###.", "..#..", "....."}),
          drawn("j", {".....", ".....", ".###.", "...#.", "....."}),
          drawn("diagonal", {".....", ".#...", "..#..", ".....", "....."}),
          drawn("dot", {".....", ".....", "..#..", ".....", "....."}),
          drawn("o", {".....", ".##..", ".##..", ".....", "....."}),
          drawn("t", {".....", ".....", ".###.", "..#..", "....."})};
}

std::vector<Shape> large_shapes() {
  return {drawn("i", {"..#..", "..#..", "..#..", "..#..", "..#.."}),
          drawn("tall-t", {".....", ".###.", "..#..", "..#..", "..#.."}),
          drawn("plus", {".....", "..#..", ".###.", "..#..", "....."}),
          drawn("u", {".....", ".....", ".###.", ".#.#.", "....."}),
          drawn("t", {".....", ".....", ".###.", "..#..", "....."})};
}

std::vector<Shape> tetromino_shapes() {
  return {drawn("i", {".....", ".....", ".####", ".....", "....."}, Pivot::corner),
          drawn("o", {".....", "..##.", "..##.", ".....", "....."}, Pivot::none),
          drawn("t", {".....", "..#..", ".###.", ".....", "....."}),
          drawn("s", {".....", "..##.", ".##..", ".....", "....."}),
          drawn("z", {".....", ".##..", "..##.", ".....", "....."}),
          drawn("j", {".....", ".#...", ".###.", ".....", "....."}),
          drawn("l", {".....", "...#.", ".###.", ".....", "....."})};
}

std::shared_ptr<const std::vector<Shape>> shapes_of(BuiltInSet set) {
  static const std::array lists{std::make_shared<const std::vector<Shape>>(original_shapes()),
                                std::make_shared<const std::vector<Shape>>(large_shapes()),
                                std::make_shared<const std::vector<Shape>>(tetromino_shapes())};
  return lists[static_cast<std::size_t>(set)];
}

}  // namespace

const ShapeSet& crate_shapes() {
  static const ShapeSet shapes{{drawn("box", {".....", "..##.", "..##.", ".....", "....."}, Pivot::none),
                                drawn("keg", {".....", ".....", "..#..", ".....", "....."}),
                                drawn("plank", {".....", ".....", ".###.", ".....", "....."}),
                                drawn("beam", {".....", ".....", "#####", ".....", "....."}),
                                drawn("elbow", {".....", "..#..", "..##.", ".....", "....."}),
                                drawn("anvil", {".....", ".....", ".###.", "..#..", "....."}),
                                drawn("cross", {".....", "..#..", ".###.", "..#..", "....."}),
                                drawn("cup", {".....", ".#.#.", ".###.", ".....", "....."}),
                                drawn("chest", {".....", ".###.", ".###.", ".###.", "....."})},
                               box_crate};
  return shapes;
}

Shape shape_from(std::string name, const Drawing& drawing) {
  return drawn(std::move(name), drawing);
}

Drawing drawing_of(const Shape& shape) {
  Drawing drawing;
  drawing.fill(std::string(box_size, '.'));
  for (const Cell cell : shape.rotations[0]) drawing[cell.row][cell.col] = '#';
  return drawing;
}

ShapeSet::ShapeSet(BuiltInSet set) : built_in_(set), shapes_(shapes_of(set)) {}

ShapeSet::ShapeSet(std::vector<Shape> custom, ShapeId first)
    : first_(first), shapes_(std::make_shared<const std::vector<Shape>>(std::move(custom))) {}

std::optional<ShapeId> ShapeSet::find(std::string_view name) const {
  const auto found = std::ranges::find(*shapes_, name, &Shape::name);
  if (found == end()) return std::nullopt;
  return first_ + static_cast<ShapeId>(found - begin());
}

bool ShapeSet::operator==(const ShapeSet& other) const {
  return built_in_ == other.built_in_ && (shapes_ == other.shapes_ || *shapes_ == *other.shapes_);
}

}  // namespace interlace
