#pragma once

#include <algorithm>
#include <array>
#include <span>

#include "common/game/rules.hpp"

namespace interlace {

/// The shapes that a seat is shown ahead. A server makes a view after every action, and with a vector here
/// that would allocate for every seat.
class Previews {
 public:
  Previews() = default;
  /// Takes the first `max_previews` at most.
  explicit Previews(std::span<const ShapeId> shapes) : size_(std::min(shapes.size(), shapes_.size())) {
    for (std::size_t i = 0; i < size_; ++i) shapes_[i] = shapes[i];
  }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  auto begin() const { return shapes_.begin(); }
  auto end() const { return shapes_.begin() + static_cast<std::ptrdiff_t>(size_); }
  ShapeId front() const { return shapes_.front(); }
  ShapeId operator[](std::size_t index) const { return shapes_[index]; }
  Previews first(std::size_t most) const { return Previews{std::span{shapes_}.first(std::min(most, size_))}; }

  bool operator==(const Previews&) const = default;

 private:
  std::array<ShapeId, max_previews> shapes_{};
  std::size_t size_ = 0;
};

}  // namespace interlace
