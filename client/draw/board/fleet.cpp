#include "client/draw/board/fleet.hpp"

#include <algorithm>
#include <variant>

namespace interlace {
namespace {

bool is_more_due(const Ship& ship, const View& view) {
  if (!view.rules.stage) return false;
  const Stage& stage = *view.rules.stage;
  const int bay = ship.dock.first / stage.bay.width() * stage.bay.width();
  return std::ranges::any_of(stage.crates, [&](const StageCrate& it) {
    return it.second * ticks_per_second > view.tick && it.dock_row == ship.dock_row &&
           it.dock == Columns{ship.dock.first - bay, ship.dock.last - bay};
  });
}

bool ship_stays(const Ship& ship, const View& view) {
  const bool is_wanted = std::ranges::any_of(view.crates, [&](const Crate& it) { return ship.awaits(it); });
  if (view.is_yard) return is_wanted;
  if (ship.load >= ship.capacity()) return false;
  const auto needs_berth = [&](const Crate& it) {
    return it.dock && it.dock->first < ship.dock.last && ship.dock.first < it.dock->last;
  };
  return is_wanted || (is_more_due(ship, view) && std::ranges::none_of(view.crates, needs_berth));
}

void add_missing_ships(std::vector<Ship>& ships, const View& view, std::optional<Time> now) {
  for (const Crate& crate : view.crates) {
    if (crate.dock && std::ranges::none_of(ships, [&](const Ship& it) { return it.awaits(crate); }))
      ships.push_back({.dock = *crate.dock, .dock_row = crate.dock_row, .came = now});
  }
}

Time at_rest_from(const Ship& ship) {
  const auto end_of = [](std::optional<Time> start, Duration length) {
    return start ? *start + length : Time{};
  };
  return std::max({end_of(ship.came, ship_arrival_time), end_of(ship.loaded, ship_loading_time),
                   end_of(ship.sailed, ship_sailing_time)});
}

}  // namespace

int Ship::capacity() const {
  return std::clamp(dock.last - dock.first - 2, 1, 4);
}

void Fleet::observe(const View& view, std::span<const Event> events, Time now) {
  // A replay may go back.
  if (view.phase != Phase::playing || view.tick < tick_.value_or(0)) *this = {};
  if (view.phase != Phase::playing) return;
  for (const Event& event : events) {
    const auto* delivery = std::get_if<Delivered>(&event);
    const auto crate =
        delivery != nullptr ? std::ranges::find(crates_, delivery->crate, &Crate::id) : crates_.end();
    if (crate == crates_.end()) continue;
    for (Ship& ship : ships_) {
      if (!ship.awaits(*crate)) continue;
      ++ship.load;
      ship.loaded = now;
    }
  }
  std::erase_if(ships_, [&](const Ship& it) { return it.sailed && now - *it.sailed >= ship_sailing_time; });
  for (Ship& ship : ships_) {
    if (!ship.sailed && !ship_stays(ship, view)) ship.sailed = now;
  }
  add_missing_ships(ships_, view, tick_ ? std::optional{now} : std::nullopt);
  for (const Ship& ship : ships_) until_ = std::max(until_, at_rest_from(ship));
  crates_ = view.crates;
  tick_ = view.tick;
}

std::vector<Ship> Fleet::ships(const View& view) const {
  std::vector<Ship> ships = ships_;
  add_missing_ships(ships, view, std::nullopt);
  return ships;
}

}  // namespace interlace
