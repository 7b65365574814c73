#pragma once

#include <algorithm>
#include <map>
#include <ranges>
#include <string>

#include "server/room/people/person.hpp"

namespace interlace {

/// Everyone whom the room knows, here or not. A reference to one who has not left holds.
class People {
 public:
  Person& add() { return add(next_number()); }
  Person& add(PersonNumber number);
  /// For a person, a line or an arrival: higher than any so far.
  int next_number() { return ++last_number_; }
  int last_number() const { return last_number_; }
  void count_on_from(int number) { last_number_ = std::max(last_number_, number); }

  auto all() { return people_ | std::views::values; }
  auto all() const { return people_ | std::views::values; }
  /// Null if there is none.
  Person* find(PersonNumber number);
  template <class Test>
  Person* find_if(const Test& test) {
    const auto found = std::ranges::find_if(people_, [&](auto& entry) { return test(entry.second); });
    return found != people_.end() ? &found->second : nullptr;
  }
  template <class Test>
  bool any(const Test& test) const {
    return std::ranges::any_of(all(), test);
  }
  bool is_banned(const Origin& origin) const;

  void forget(PersonNumber number) { people_.erase(number); }
  /// Forgets those who have left and no longer matter, and the longest gone of too many.
  void forget_some(Time now);

 private:
  std::map<PersonNumber, Person> people_;
  int last_number_ = 0;
};

}  // namespace interlace
