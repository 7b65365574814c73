#include "server/net/budgets.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// More is forgiven, since others at the address would have to sit it out too.
constexpr Duration deepest_debt = 5s;
/// Those who are being served keep a busy address a little in debt, which must not bar all newcomers.
constexpr Duration debt_that_bars = 250ms;
/// After this long any debt is paid, and the credit is whole again.
constexpr Duration full_rest = 15s;

Duration spend_within_reason(RateLimit& limit, std::int64_t cost, Time now) {
  const Duration debt = limit.spend(0, now);
  return std::min(debt < deepest_debt ? limit.spend(cost, now) : debt, deepest_debt);
}

}  // namespace

Duration AddressBudget::admit(Time now) {
  if (spend_on_visits(0, now) > debt_that_bars) return debt_that_bars;
  spend_on_visits(cost_of_visit, now);
  return Duration::zero();
}

Duration AddressBudget::spend_on_visits(std::int64_t cost, Time now) {
  spent_ += cost;
  last_spent_ = now;
  return spend_within_reason(visits_, cost, now);
}

Duration AddressBudget::spend_on_play(std::int64_t cost, Time now) {
  spent_ += cost;
  last_spent_ = now;
  return spend_within_reason(play_, cost, now);
}

bool AddressBudget::is_rested(Time now) const {
  return last_spent_ + full_rest <= now;
}

Duration PlayBudget::spend(std::int64_t cost, Time now) {
  // The first credit is lent by the address, or reconnecting would be a way to get more.
  if (advance_ > 0) shared_->spend_on_visits(cost, now);
  advance_ -= std::min(advance_, cost);
  return std::min(shared_->spend_on_play(cost, now), spend_within_reason(assured_, cost, now));
}

std::shared_ptr<AddressBudget> Budgets::of(const std::string& address, Time now) {
  if (budgets_.size() >= next_sweep_) {
    std::erase_if(budgets_,
                  [&](const auto& it) { return it.second.use_count() == 1 && it.second->is_rested(now); });
    next_sweep_ = (2 * budgets_.size()) + 64;
  }
  auto& budget = budgets_[address];
  if (!budget) budget = std::make_shared<AddressBudget>();
  return budget;
}

}  // namespace interlace
