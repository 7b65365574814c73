#include "common/game/piece_queue.hpp"

#include <numeric>

namespace interlace {

PieceQueue::PieceQueue(const Rules& rules, std::uint64_t seed) : random_(seed) {
  fill(rules);
}

PieceQueue::PieceQueue(const Previews& known) : shapes_(known.begin(), known.end()) {}

void PieceQueue::pop(const Rules& rules) {
  shapes_.erase(shapes_.begin());
  fill(rules);
}

void PieceQueue::fill(const Rules& rules) {
  while (random_ && std::ssize(shapes_) < rules.previews) shapes_.push_back(draw(*random_, rules));
}

ShapeId PieceQueue::draw(SplitMix& random, const Rules& rules) {
  if (rules.randomizer == Randomizer::uniform) return random.below(rules.pieces.size());
  if (bag_.empty()) {
    bag_.resize(rules.pieces.size());
    std::iota(bag_.begin(), bag_.end(), 0);
  }
  const auto item = bag_.begin() + random.below(static_cast<int>(bag_.size()));
  const ShapeId shape = *item;
  bag_.erase(item);
  return shape;
}

}  // namespace interlace
