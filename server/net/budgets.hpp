#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

#include "server/room/rate_limit.hpp"

// All that the server does for a socket is charged to the address that it came from, so that neither more
// connections nor new ones buy more. Whoever is in debt waits. Costs are in bytes, or the work of as many.

namespace interlace {

/// Of a new connection, and of an HTTP request.
inline constexpr std::int64_t cost_of_visit = 1024;

/// What all who have one address share. Playing is counted apart, so that loading pages delays no move.
class AddressBudget {
 public:
  /// Charges a new connection, or else says when to ask again. Asking costs nothing, so that a flood of
  /// connections that are never served leaves no debt.
  Duration admit(Time now);
  // These say how long to wait before reading on.
  Duration spend_on_visits(std::int64_t cost, Time now);
  Duration spend_on_play(std::int64_t cost, Time now);
  /// All that it has been charged.
  std::int64_t spent() const { return spent_; }
  /// It is as good as a new one.
  bool is_rested(Time now) const;

 private:
  // Enough for a hall to load the page at once.
  RateLimit visits_{1 << 20, 4 << 20};
  // 64 seats that act as fast as they may, over WebSockets, use four fifths of this.
  RateLimit play_{5 << 20, 1 << 20};
  std::int64_t spent_ = 0;
  Time last_spent_ = Time::min();
};

/// A connection to the room. It may always do as much as a person can, whatever others at its address do.
class PlayBudget {
 public:
  explicit PlayBudget(std::shared_ptr<AddressBudget> shared) : shared_(std::move(shared)) {}

  /// Says how long to wait before reading on.
  Duration spend(std::int64_t cost, Time now);

 private:
  static constexpr int assured_per_second = 16 << 10;

  std::shared_ptr<AddressBudget> shared_;
  RateLimit assured_{assured_per_second, assured_per_second};
  std::int64_t advance_ = assured_per_second;  // what is left of the credit that it began with
};

/// The budget of each address, which outlasts its connections.
class Budgets {
 public:
  std::shared_ptr<AddressBudget> of(const std::string& address, Time now);
  std::size_t size() const { return budgets_.size(); }

 private:
  std::map<std::string, std::shared_ptr<AddressBudget>> budgets_;
  std::size_t next_sweep_ = 0;
};

}  // namespace interlace
