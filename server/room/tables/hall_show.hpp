#pragma once

#include "server/room/tables/room_cycle.hpp"

namespace interlace {

/// What a hall shows of itself: which table those watch who are not playing, and how each table stands.
class HallShow {
 public:
  HallShow(const HouseRules& house, People& people, Tables& tables, const RoomCycle& cycle)
      : house_(&house), people_(&people), tables_(&tables), cycle_(&cycle) {}

  void settle(Time now);
  TableNumber table_shown_to(const Person& person) const;
  /// Nothing if the room is no hall.
  std::optional<HallView> view_from(const Table& table) const;
  TableSketches sketches() const;

 private:
  void choose_featured();

  const HouseRules* house_;
  People* people_;
  Tables* tables_;
  const RoomCycle* cycle_;
  Time now_;
  HallView whole_;
  TableNumber featured_ = 1;
  Time featured_since_;
};

}  // namespace interlace
