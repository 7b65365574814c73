#pragma once

#include <string_view>

#include "proto/wire/reasons.hpp"
#include "server/room/people/people.hpp"

namespace interlace {

/// Who has which seat of a table, under names that look different in the whole room.
class Seating {
 public:
  struct Holder {
    Person* person = nullptr;
    Player* player = nullptr;
  };

  Seating(People& people, TableNumber table) : people_(&people), table_(table) {}

  SeatSet taken() const { return taken_; }
  SeatSet fillers() const { return fillers_; }
  /// How many are taken, but for those.
  int size() const { return (taken_ - fillers_).size(); }
  /// Of the people who are here, and the bots.
  SeatSet present() const;
  /// The seat must be taken.
  const Holder& operator[](Seat seat) const { return holders_.at(seat); }
  /// Null if the seat is free.
  Person* person_at(Seat seat) const { return holders_.at(seat).person; }
  /// Why a request for this seat cannot be meant for whoever has it, if it cannot.
  std::optional<Reason> fault_in(Seat seat, std::optional<PersonNumber> meant) const;
  template <class Test>
  bool has_person(const Test& test) const {
    return std::ranges::any_of(taken_, [&](Seat seat) {
      const Person& person = *person_at(seat);
      return !person.bot && test(person);
    });
  }
  bool has_person_here() const;

  /// Gives the player its last seat if that is free, and otherwise the lowest, which is one of `spared` only
  /// if there is no other. One must be free.
  Seat take(Person& person, Player& player, SeatSet spared = {});
  void release(Seat seat);
  void rename(Seat seat, std::string_view name);

 private:
  bool is_in_use(std::string_view look) const;

  People* people_;
  TableNumber table_;
  BySeat<Holder> holders_{};
  SeatSet taken_;
  SeatSet fillers_;
};

}  // namespace interlace
