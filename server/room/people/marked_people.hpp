#pragma once

#include <cstdint>
#include <deque>

#include "server/room/people/parties.hpp"

namespace interlace {

/// People whom the room must know again when they return: the banned, the muted, those who have played.
/// A mark follows the id and the address. Where others were seated at that address, it spares any other id.
class MarkedPeople {
 public:
  void add(const Party& party, Parties& everyone);
  /// Removes the marks that cover this person.
  void forgive(const Identity& who);
  void clear() { marks_.clear(); }

  int size() const { return static_cast<int>(marks_.size()); }
  int count(const Identity& who) const;
  bool covers(const Identity& who) const { return count(who) > 0; }

 private:
  struct Mark {
    Identity who;
    bool address_is_shared = false;
    std::uint64_t made = 0;  // on the scale of the parties' numbers

    bool covers(const Identity& other) const;
  };

  std::deque<Mark> marks_;
};

}  // namespace interlace
