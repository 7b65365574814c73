#include "proto/json/doubts.hpp"

#include "common/base/spelling.hpp"

namespace interlace {

void attempt(Doubts& doubts, const std::function<void()>& read) {
  try {
    read();
  } catch (const BadValue& fault) {
    constexpr std::size_t most_doubts = 20;
    if (doubts.size() < most_doubts) doubts.push_back(fault);
  }
}

void refuse_key(const JsonValue& member, std::span<const std::string_view> known) {
  const auto meant = mistyped_key(member.key, known);
  member.refuse("unknown key " + in_quotes(member.key) +
                (meant ? "; did you mean " + in_quotes(*meant) + '?' : ""));
}

}  // namespace interlace
