#include "client/settings/doubts.hpp"

#include <fmt/format.h>

#include "common/base/spelling.hpp"

namespace interlace {

void doubt(Doubts& doubts, const BadValue& fault) {
  constexpr std::size_t most_doubts = 20;
  if (doubts.size() < most_doubts) doubts.push_back(fault);
}

void attempt(Doubts& doubts, const std::function<void()>& read) {
  try {
    read();
  } catch (const BadValue& fault) {
    doubt(doubts, fault);
  }
}

void refuse_if_mistyped(const JsonValue& member, std::span<const std::string_view> known) {
  if (const auto meant = mistyped_key(member.key, known))
    member.refuse(fmt::format("{} is unknown; did you mean {}?", in_quotes(member.key), in_quotes(*meant)));
}

}  // namespace interlace
