#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "client/ui/ui.hpp"
#include "common/game/catalogue.hpp"

// The map of the stages: each harbour is an island, with a road across it.

namespace interlace {

struct MapStop {
  std::string id;
  int number = 0;
  std::string title;
  int stars = 0;
  bool open = false;
  bool suggested = false;
};

void draw_sea(Canvas& canvas, const Rect& area);
/// Returns which of the stops was chosen.
std::optional<std::size_t> show_island(Ui& ui, const Rect& area, const HarbourEntry& harbour,
                                       std::span<const MapStop> stops);

}  // namespace interlace
