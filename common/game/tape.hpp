#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <vector>

#include "common/game/step.hpp"

namespace interlace {

/// The steps of a round in memory. An action takes 8 bytes, since an hour has hundreds of thousands.
class Tape {
 public:
  /// A step that only lets time pass is left out.
  void add(const Step& step);

  std::size_t size() const { return steps_.size(); }
  int tick_of(std::size_t index) const { return steps_[index].tick; }
  Deed deed_of(std::size_t index) const;
  /// About what it takes of memory.
  std::size_t bytes() const { return steps_.size() * sizeof(Packed) + rare_deeds_.size() * sizeof(Deed); }

 private:
  struct Packed {
    int tick = 0;
    std::uint32_t deed = 0;  // a seat and an action, or past those a place among the rare deeds
  };

  std::deque<Packed> steps_;
  std::vector<Deed> rare_deeds_;
};

}  // namespace interlace
