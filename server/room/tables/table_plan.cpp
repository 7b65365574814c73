#include "server/room/tables/table_plan.hpp"

#include <algorithm>
#include <tuple>

namespace interlace {
namespace {

int divided_up(int whole, int part) {
  return (whole + part - 1) / part;
}

int seats_of(const std::vector<Party>& parties) {
  int seats = 0;
  for (const Party& party : parties) seats += party.seats.size();
  return seats;
}

/// The tables while they are being evened out.
class Floor {
 public:
  Floor(std::vector<Party>& parties, int tables) : parties_(&parties), loads_(tables) {
    for (const Party& party : parties) {
      if (party.table <= tables) add(party);
    }
    for (Party& party : parties) {
      if (party.table <= tables) continue;
      party.table = smallest();
      add(party);
    }
  }

  /// Moves one party to the smallest table, if that leaves the two more even.
  bool improve() {
    const TableNumber to = smallest();
    // A seat's number is its colour, so whoever can keep it goes first.
    const auto fitness = [&](const Party& it) {
      const int from = load(it.table).seats;
      return std::tuple{from - it.seats.size() > load(to).seats, from, (it.seats & load(to).numbers).empty()};
    };
    const auto latest = std::ranges::max_element(parties_->rbegin(), parties_->rend(), {}, fitness);
    if (latest == parties_->rend() || !std::get<0>(fitness(*latest))) return false;
    load(latest->table).seats -= latest->seats.size();
    load(latest->table).numbers = load(latest->table).numbers - latest->seats;
    latest->table = to;
    add(*latest);
    return true;
  }

  bool is_crowded(int size) {
    return std::ranges::any_of(
        *parties_, [&](const Party& it) { return load(it.table).seats > std::max(size, it.seats.size()); });
  }

  /// Numbers the tables anew without those that are empty, and returns how many are left.
  int close_gaps() {
    std::vector<TableNumber> numbers;
    numbers.reserve(loads_.size());
    int tables = 0;
    for (const Load& it : loads_) numbers.push_back(it.seats > 0 ? ++tables : 0);
    for (Party& party : *parties_) party.table = numbers[party.table - 1];
    return std::max(1, tables);
  }

 private:
  struct Load {
    int seats = 0;
    SeatSet numbers;
  };

  Load& load(TableNumber table) { return loads_[table - 1]; }
  TableNumber smallest() const {
    return static_cast<TableNumber>(std::ranges::min_element(loads_, {}, &Load::seats) - loads_.begin()) + 1;
  }
  void add(const Party& party) {
    load(party.table).seats += party.seats.size();
    load(party.table).numbers = load(party.table).numbers | party.seats;
  }

  std::vector<Party>* parties_;
  std::vector<Load> loads_;
};

}  // namespace

int even_out_tables(std::vector<Party>& parties, int size) {
  for (int tables = std::max(1, divided_up(seats_of(parties), size));; ++tables) {
    std::vector<Party> tried = parties;
    Floor floor{tried, tables};
    while (floor.improve()) {
    }
    if (floor.is_crowded(size)) continue;
    const int used = floor.close_gaps();
    parties = tried;
    return used;
  }
}

int deal_tables(std::vector<Party>& parties, int size) {
  for (Party& party : parties) party.table = 0;
  int tables = 0;
  for (int left = seats_of(parties); left > 0;) {
    const int share = divided_up(left, divided_up(left, size));
    int seated = 0;
    ++tables;
    for (Party& party : parties) {
      if (party.table != 0 || (seated > 0 && seated + party.seats.size() > share)) continue;
      party.table = tables;
      seated += party.seats.size();
    }
    left -= seated;
  }
  return std::max(1, tables);
}

}  // namespace interlace
