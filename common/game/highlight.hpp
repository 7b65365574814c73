#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/game/board.hpp"

namespace interlace {

/// `lead` is the change of leader that decided the round. `ending` stands in where nothing else happened.
enum class Feat : std::uint8_t { chain, clear, steal, assist, delivery, knockout, lead, ending };

constexpr auto keywords(Feat /*tag*/) {
  return std::to_array<std::string_view>(
      {"chain", "clear", "steal", "assist", "delivery", "knockout", "lead", "ending"});
}

/// A moment of a round that is worth seeing again.
struct Highlight {
  Feat kind = Feat::ending;
  int tick = 0;
  std::optional<Seat> seat;  // who did it, or who was knocked out
  std::string name;
  std::string other;  // whose piece was stolen or assisted
  int count = 0;      // the pieces pushed, the rows cleared, or those who delivered
  Columns columns;    // where

  bool operator==(const Highlight&) const = default;
};

}  // namespace interlace
