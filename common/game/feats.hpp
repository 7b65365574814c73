#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/game/award.hpp"

namespace interlace {

/// A seat's count for each kind of award. No rule reads them.
class Feats {
 public:
  std::int64_t operator[](AwardKind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
  void add(AwardKind kind, std::int64_t more = 1) { at(kind) += static_cast<std::uint32_t>(more); }
  /// For a kind that counts the best single go.
  void reach(AwardKind kind, int count) { at(kind) = std::max(at(kind), static_cast<std::uint32_t>(count)); }

 private:
  std::uint32_t& at(AwardKind kind) { return counts_[static_cast<std::size_t>(kind)]; }

  std::array<std::uint32_t, keywords(AwardKind{}).size()> counts_{};  // narrow, since games are copied often
};

struct Contender {
  Seat seat = 0;
  bool bot = false;
  Feats feats;
};

/// One for everyone who has done anything, and a few more in a small round. In the order in which to show
/// them.
std::vector<Award> deal_awards(std::span<const Contender> contenders);

}  // namespace interlace
