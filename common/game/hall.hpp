#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "common/game/seat.hpp"

namespace interlace {

/// From 1. A room that is no hall has that one table.
using TableNumber = int;

inline constexpr int max_hall_players = 512;
inline constexpr int least_table_size = 2;
/// Each player may have one to themselves, beside friends who fill theirs.
inline constexpr int max_tables = max_hall_players;
inline constexpr int max_auto_next_seconds = 600;

/// Who decides what a guest is called.
enum class Naming : std::uint8_t { own, approved, generated };

constexpr auto keywords(Naming /*tag*/) {
  return std::to_array<std::string_view>({"own", "approved", "generated"});
}

/// How a host runs a crowd.
struct CrowdRules {
  int table_size = 0;  // 0 for one board
  Naming names = Naming::own;
  int auto_next = 0;  // the seconds for which results stand before the next round starts; 0 for never

  bool operator==(const CrowdRules&) const = default;
};

/// A hall, as one of its tables sees it.
struct HallView {
  int size = least_table_size;
  TableNumber table = 1;
  int tables = 1;
  int players = 0;
  int playing = 0;             // tables whose round is still on
  std::optional<int> place;    // of this one, where crews race
  bool top = false;            // it has the leaders, in the cup's last round
  std::optional<int> ends_in;  // seconds until the tables that still play are stopped

  bool operator==(const HallView&) const = default;
};

}  // namespace interlace
