#pragma once

#include <optional>
#include <string_view>

#include "server/room/tables/tables.hpp"

namespace interlace {

/// Gives players their names: those that they ask for, or where the host wants it, made-up ones.
class Names {
 public:
  Names(const HouseRules& house, People& people, Tables& tables, RandomSource& random, RoomOutput& output)
      : house_(&house), people_(&people), tables_(&tables), random_(&random), output_(&output) {}

  /// The player has a seat.
  void ask(const Person& person, Player& player, std::string_view name);
  /// Why not, if it cannot be done.
  std::optional<Reason> approve(const Approve& approval);
  /// After the host has chosen who gives the names.
  void follow_rule();

 private:
  bool is_trusted(const Person& person) const;
  void give(const Person& person, Player& player, std::string_view name);

  const HouseRules* house_;
  People* people_;
  Tables* tables_;
  RandomSource* random_;
  RoomOutput* output_;
};

}  // namespace interlace
