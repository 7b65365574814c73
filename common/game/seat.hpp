#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

namespace interlace {

using Seat = int;
/// What everyone may know a person by. A room never gives one out twice.
using PersonNumber = int;
inline constexpr int max_seats = 64;

template <class T>
using BySeat = std::array<T, max_seats>;

/// A set of seats in one word, visited in seat order.
class SeatSet {
 public:
  class Iterator {
   public:
    using value_type = Seat;
    using difference_type = std::ptrdiff_t;

    Iterator() = default;
    explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    Seat operator*() const { return std::countr_zero(rest_); }
    Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    Iterator operator++(int) {
      const Iterator before = *this;
      ++*this;
      return before;
    }
    bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_ = 0;
  };

  SeatSet() = default;
  SeatSet(std::initializer_list<Seat> seats) {
    for (const Seat seat : seats) insert(seat);
  }

  bool contains(Seat seat) const { return (bits_ & bit(seat)) != 0; }
  bool empty() const { return bits_ == 0; }
  int size() const { return std::popcount(bits_); }
  /// How many seats of the set are below this one.
  int rank(Seat seat) const { return std::popcount(bits_ & (bit(seat) - 1)); }
  /// `max_seats` if the set holds them all.
  Seat lowest_absent() const { return std::countr_one(bits_); }

  void insert(Seat seat) { bits_ |= bit(seat); }
  void erase(Seat seat) { bits_ &= ~bit(seat); }
  SeatSet without(Seat seat) const { return of_bits(bits_ & ~bit(seat)); }

  Iterator begin() const { return Iterator{bits_}; }
  static Iterator end() { return {}; }

  friend SeatSet operator|(SeatSet a, SeatSet b) { return of_bits(a.bits_ | b.bits_); }
  friend SeatSet operator&(SeatSet a, SeatSet b) { return of_bits(a.bits_ & b.bits_); }
  friend SeatSet operator-(SeatSet a, SeatSet b) { return of_bits(a.bits_ & ~b.bits_); }
  bool operator==(const SeatSet&) const = default;

 private:
  static std::uint64_t bit(Seat seat) { return std::uint64_t{1} << seat; }
  static SeatSet of_bits(std::uint64_t bits) {
    SeatSet set;
    set.bits_ = bits;
    return set;
  }

  std::uint64_t bits_ = 0;
};

}  // namespace interlace
