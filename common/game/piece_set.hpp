#pragma once

#include <array>
#include <cstddef>
#include <optional>

#include "common/game/seat.hpp"

namespace interlace {

/// Names a falling piece. A seat's piece has the seat's number, and the crates, which nobody owns, follow.
using PieceId = int;
inline constexpr int max_crates = 64;
inline constexpr int max_pieces = max_seats + max_crates;

/// Crates are numbered 0 to 63, as seats are.
using CrateSet = SeatSet;

template <class T>
using ByPiece = std::array<T, max_pieces>;

inline PieceId crate_piece(int crate) {
  return max_seats + crate;
}

inline std::optional<Seat> owner_of_piece(PieceId id) {
  return id < max_seats ? std::optional{id} : std::nullopt;
}

/// A set of falling pieces, visited in the order of their ids.
struct PieceSet {
  class Iterator {
   public:
    using value_type = PieceId;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    Iterator(SeatSet seats, CrateSet crates) : seats_(seats.begin()), crates_(crates.begin()) {}
    PieceId operator*() const { return seats_ != SeatSet::end() ? *seats_ : crate_piece(*crates_); }
    Iterator& operator++() {
      ++(seats_ != SeatSet::end() ? seats_ : crates_);
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    SeatSet::Iterator seats_;
    SeatSet::Iterator crates_;
  };

  SeatSet seats;
  CrateSet crates;

  bool contains(PieceId id) const { return (id < max_seats ? seats : crates).contains(id % max_seats); }
  bool empty() const { return seats.empty() && crates.empty(); }
  int size() const { return seats.size() + crates.size(); }

  void insert(PieceId id) { (id < max_seats ? seats : crates).insert(id % max_seats); }
  void erase(PieceId id) { (id < max_seats ? seats : crates).erase(id % max_seats); }
  PieceSet without(PieceId id) const {
    PieceSet rest = *this;
    rest.erase(id);
    return rest;
  }

  Iterator begin() const { return {seats, crates}; }
  static Iterator end() { return {}; }

  friend PieceSet operator|(PieceSet a, PieceSet b) { return {a.seats | b.seats, a.crates | b.crates}; }
  friend PieceSet operator&(PieceSet a, PieceSet b) { return {a.seats & b.seats, a.crates & b.crates}; }
  bool operator==(const PieceSet&) const = default;
};

}  // namespace interlace
