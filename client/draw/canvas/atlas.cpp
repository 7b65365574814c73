#include "client/draw/canvas/atlas.hpp"

#include <algorithm>
#include <utility>

namespace interlace {
namespace {

/// Keeps a picture from bleeding into its neighbour when it is stretched.
constexpr int gutter = 1;

std::size_t pixel_index(int x, int y) {
  return static_cast<std::size_t>(y) * Atlas::side + x;
}

}  // namespace

Atlas::Atlas() {
  clear();
}

Rect Atlas::add(int width, int height, std::span<const Color> picture) {
  const int shelf_height = (height + gutter + 7) / 8 * 8;
  auto shelf = std::ranges::find_if(shelves_, [&](const Shelf& it) {
    return it.height == shelf_height && it.used + width + gutter <= side;
  });
  if (shelf == shelves_.end()) {
    const int top = shelves_.empty() ? 0 : shelves_.back().top + shelves_.back().height;
    if (width + gutter > side || shelf_height > side / 2) return {};
    if (top + shelf_height > side) {
      full_ = true;
      return {};
    }
    shelf = shelves_.insert(shelves_.end(), {top, shelf_height, 0});
  }
  const int left = std::exchange(shelf->used, shelf->used + width + gutter);
  for (int y = 0; y < height; ++y) {
    std::ranges::copy(picture.subspan(static_cast<std::size_t>(y) * width, width),
                      &pixels_[pixel_index(left, shelf->top + y)]);
  }
  changed_top_ = std::min(changed_top_, shelf->top);
  changed_bottom_ = std::max(changed_bottom_, shelf->top + height);
  return {real(left), real(shelf->top), real(width), real(height)};
}

void Atlas::clear() {
  pixels_ = std::vector<Color>(pixel_index(0, side), faded(palette::white, 0));
  shelves_.clear();
  full_ = false;
  changed_top_ = 0;
  changed_bottom_ = side;
  add(4, 4, std::vector<Color>(16, palette::white));
}

Atlas::Rows Atlas::take_changes() {
  const int first = std::exchange(changed_top_, side);
  const int count = std::max(0, std::exchange(changed_bottom_, 0) - first);
  return {first, count, std::span{pixels_}.subspan(pixel_index(0, first), pixel_index(0, count))};
}

}  // namespace interlace
