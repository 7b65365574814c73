#pragma once

#include <algorithm>
#include <deque>
#include <memory>
#include <optional>
#include <ranges>

#include "server/room/people/house_rules.hpp"
#include "server/room/round/round_cycle.hpp"
#include "server/room/yard/yard.hpp"

namespace interlace {

struct KeptRound;

/// One board, and those who sit at it.
struct Table {
  Table(TableNumber own_number, const RoomConfig& config, People& people, const Lobby& lobby)
      : number(own_number),
        seating(people, number),
        places(lobby, seating),
        rounds(config, seating, places, output) {}
  Table(const Table&) = delete;
  Table& operator=(const Table&) = delete;
  ~Table() = default;

  TableNumber number;
  TableOutput output{number};
  std::optional<Time> wake;
  bool is_wake_stale = false;
  Seating seating;
  Places places;
  RoundCycle rounds;
  Yard yard{seating, output};

  Shared<Cup> cup;           // with this table's part of the standings
  std::optional<int> place;  // where crews race
  int liveliness = 0;
  std::optional<Time> over_since;
  // Of its latest round:
  std::optional<HighScores> scores;
  std::shared_ptr<const KeptRound> recap;
  bool recap_stands = false;
};

/// A room's tables: one, or in a hall as many as its people need.
class Tables {
 public:
  Tables(const RoomConfig& config, const HouseRules& house, People& people, const Lobby& lobby);

  int count() const { return count_; }
  auto all() { return tables_ | std::views::take(count_); }
  auto all() const { return tables_ | std::views::take(count_); }
  /// One that has been closed is still there, and empty.
  Table& operator[](TableNumber number) { return tables_.at(number - 1); }
  const Table& operator[](TableNumber number) const { return tables_.at(number - 1); }
  Table& of(const Person& person) { return (*this)[person.table]; }
  const Table& of(const Person& person) const { return (*this)[person.table]; }
  template <class Test>
  bool any(const Test& test) const {
    return std::ranges::any_of(all(), test);
  }
  int count_in(Phase phase) const;

  /// Returns that one.
  Table& open_up_to(TableNumber number);
  /// Nobody may sit at them.
  void close_after(TableNumber number) { count_ = number; }

  // Fillers do not count in these.
  int seats_taken() const;
  int most_seats(bool as_hall) const;
  int free_seats() const { return most_seats(house_->is_hall()) - seats_taken(); }
  template <class Test>
  bool has_person(const Test& test) const {
    return any([&](const Table& it) { return it.seating.has_person(test); });
  }
  bool has_person_here() const;

  /// Runs the ticks that are due. The other calls happen at this time.
  void advance(Time now);
  /// After `take_outputs`.
  std::optional<Time> plan_wake();
  std::vector<TableOutput> take_outputs();

 private:
  const RoomConfig* config_;
  const HouseRules* house_;
  People* people_;
  const Lobby* lobby_;
  std::deque<Table> tables_;
  int count_ = 0;
  Time now_;
};

}  // namespace interlace
