#pragma once

#include <optional>
#include <vector>

#include "common/game/previews.hpp"
#include "common/game/rules.hpp"
#include "common/game/split_mix.hpp"

namespace interlace {

/// The shapes that a seat gets next.
class PieceQueue {
 public:
  PieceQueue() = default;
  PieceQueue(const Rules& rules, std::uint64_t seed);
  /// A queue as a client knows it: it runs dry after the previews.
  explicit PieceQueue(const Previews& known);

  bool empty() const { return shapes_.empty(); }
  ShapeId front() const { return shapes_.front(); }
  Previews first(int count) const {
    return Previews{std::span{shapes_}.first(std::min<std::size_t>(count, shapes_.size()))};
  }

  void pop(const Rules& rules);
  void put_back(ShapeId shape) { shapes_.insert(shapes_.begin(), shape); }

 private:
  void fill(const Rules& rules);
  ShapeId draw(SplitMix& random, const Rules& rules);

  std::vector<ShapeId> shapes_;
  std::vector<ShapeId> bag_;
  std::optional<SplitMix> random_;
};

}  // namespace interlace
