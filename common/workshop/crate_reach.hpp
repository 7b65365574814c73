#pragma once

#include <cstdint>
#include <vector>

#include "common/game/stage.hpp"

namespace interlace {

/// Whether a plate or a cog has this gate's wire.
bool has_switch(const Stage& stage, const Fixture& gate);

enum class CrateReach : std::uint8_t { dock, elsewhere, nowhere };

/// Where the crates of a stage can be got to, by pushes from any cell that is open to the sky. Rubble, cogs
/// and rams are taken to be no obstacle, and a gate with a switch to be open.
class CrateSearch {
 public:
  explicit CrateSearch(const SharedStage& stage);

  /// `nowhere` if it never leaves its columns.
  CrateReach reach_of(const StageCrate& crate) const;

 private:
  bool fits(const Piece& crate) const;
  bool has_room_behind(const Piece& crate, Action move) const;
  std::size_t number_of(const Piece& crate) const;

  Board solid_;
  std::vector<bool> is_open_;  // by cell
};

}  // namespace interlace
