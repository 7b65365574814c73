#include "server/net/budgets.hpp"

#include <algorithm>
#include <vector>

#include "tests/support/catch.hpp"

namespace interlace::test {
namespace {

/// How much the connections get done in a minute, if each spends again as soon as it may.
std::int64_t spent_in_a_minute(std::vector<PlayBudget> budgets, std::int64_t cost) {
  std::vector<Time> due(budgets.size());
  std::int64_t spent = 0;
  for (auto next = due.begin(); *next < Time{1min}; next = std::ranges::min_element(due)) {
    *next += budgets[static_cast<std::size_t>(next - due.begin())].spend(cost, *next);
    spent += cost;
  }
  return spent;
}

}  // namespace

TEST_CASE("more connections from one address buy no more") {
  const auto share_of = [](std::size_t count) {
    return spent_in_a_minute(std::vector(count, PlayBudget{std::make_shared<AddressBudget>()}), 64 << 10);
  };
  CHECK(share_of(64) < share_of(1) * 11 / 10);
}

TEST_CASE("64 seats at their limit from one address never wait, nor does a person beside a flood") {
  const auto address = std::make_shared<AddressBudget>();
  constexpr std::int64_t action_over_websocket = 280;
  std::vector seats(64, PlayBudget{address});
  Duration waited{};
  Time now;
  for (; now < Time{5s}; now += Duration{1s} / 240) {
    for (PlayBudget& seat : seats) waited += seat.spend(action_over_websocket, now);
  }
  CHECK(waited == 0s);

  PlayBudget person{address};
  PlayBudget flood{address};
  for (; now < Time{1min}; now += Duration{1s} / 30) {
    REQUIRE(flood.spend(10 << 20, now) > 0s);
    waited += person.spend(action_over_websocket, now);
  }
  CHECK(waited == 0s);
}

TEST_CASE("a new connection's credit is lent by its address, and by no other") {
  Budgets budgets;
  std::int64_t served = 0;
  for (Time now; now < Time{1min}; now += 1ms) {
    const auto address = budgets.of("10.0.0.1", now);
    if (address->admit(now) > 0s) continue;
    PlayBudget{address}.spend(100 << 10, now);
    served += 100 << 10;
  }
  CHECK(served > 50 << 20);
  CHECK(served < 70 << 20);
  CHECK(budgets.of("10.0.0.2", Time{1min})->admit(Time{1min}) == 0s);
  CHECK(budgets.of("10.0.0.1", Time{62s})->admit(Time{62s}) == 0s);
}

TEST_CASE("the budgets of addresses that have gone are forgotten") {
  Budgets budgets;
  for (int i = 0; i < 10'000; ++i) budgets.of(std::to_string(i), Time{i * 1s})->admit(Time{i * 1s});
  CHECK(budgets.size() < 200);
}

}  // namespace interlace::test
