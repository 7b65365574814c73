#pragma once

#include <tuple>
#include <vector>

#include "server/room/tables/table_plan.hpp"
#include "server/room/tables/tables.hpp"

namespace interlace {

/// Decides who sits at which table. In a room that is no hall, everyone sits at the first.
class Usher {
 public:
  Usher(const HouseRules& house, People& people, const Lobby& lobby, Tables& tables)
      : house_(&house), people_(&people), lobby_(&lobby), tables_(&tables) {}

  /// Where someone gets so many more seats. Fillers there have made way.
  Table& table_for(const Person& person, int seats);
  /// In the lobby: moves people, if anyone has come or gone. With `by_standing`, the cup's leaders sit
  /// together.
  void arrange(bool by_standing, int rounds_played);
  /// Seats bots until the tables are the same size, and their sides too.
  void add_fillers();
  void remove_fillers();

 private:
  int table_size() const;
  void move(const std::vector<Person*>& people, const std::vector<Party>& parties);
  void remove_filler(Table& table);

  const HouseRules* house_;
  People* people_;
  const Lobby* lobby_;
  Tables* tables_;
  std::tuple<int, int, int, bool, int> arranged_for_;
};

}  // namespace interlace
