#include "client/languages/plural_rule.hpp"

#include <array>
#include <charconv>
#include <functional>
#include <string>

namespace interlace {
namespace {

using Count = std::uint64_t;

template <class Operation>
Count result_by(Count left, Count right) {
  return static_cast<Count>(Operation{}(left, right));
}

template <class Operation>
Count unless_by_zero(Count left, Count right) {
  return right == 0 ? 0 : Operation{}(left, right);
}

struct Operator {
  std::string_view sign;
  int binding = 0;
  Count (*apply)(Count, Count) = nullptr;
};

/// A sign comes before any shorter one that it begins with.
constexpr auto operators = std::to_array<Operator>({{"||", 1, result_by<std::logical_or<>>},
                                                    {"&&", 2, result_by<std::logical_and<>>},
                                                    {"==", 3, result_by<std::equal_to<>>},
                                                    {"!=", 3, result_by<std::not_equal_to<>>},
                                                    {"<=", 4, result_by<std::less_equal<>>},
                                                    {">=", 4, result_by<std::greater_equal<>>},
                                                    {"<", 4, result_by<std::less<>>},
                                                    {">", 4, result_by<std::greater<>>},
                                                    {"+", 5, result_by<std::plus<>>},
                                                    {"-", 5, result_by<std::minus<>>},
                                                    {"*", 6, result_by<std::multiplies<>>},
                                                    {"/", 6, unless_by_zero<std::divides<>>},
                                                    {"%", 6, unless_by_zero<std::modulus<>>}});

/// Works the expression out as it reads it.
class RuleReader {
 public:
  RuleReader(std::string_view rule, Count count) : rest_(rule), count_(count) {}

  Count choice() {
    const Count condition = chain(1);
    if (!take("?")) return condition;
    const Count if_so = choice();
    take(":");
    const Count if_not = choice();
    return condition != 0 ? if_so : if_not;
  }

 private:
  bool take(std::string_view sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(sign.size());
    return true;
  }

  const Operator* take_operator(int least_binding) {
    for (const Operator& it : operators) {
      if (it.binding >= least_binding && take(it.sign)) return &it;
    }
    return nullptr;
  }

  Count chain(int least_binding) {
    Count value = operand();
    while (const Operator* next = take_operator(least_binding))
      value = next->apply(value, chain(next->binding + 1));
    return value;
  }

  Count operand() {
    if (take("n")) return count_;
    if (take("!")) return operand() == 0 ? 1 : 0;
    Count value = 0;
    if (take("(")) {
      value = choice();
      take(")");
    } else {
      rest_.remove_prefix(std::from_chars(rest_.data(), rest_.data() + rest_.size(), value).ptr -
                          rest_.data());
    }
    return value;
  }

  std::string_view rest_;
  Count count_;
};

}  // namespace

std::uint64_t plural_form(std::string_view rule, std::uint64_t count) {
  std::string packed{rule};
  std::erase(packed, ' ');
  return RuleReader{packed, count}.choice();
}

}  // namespace interlace
