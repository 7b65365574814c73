#include "common/game/tape.hpp"

#include "common/base/every.hpp"

namespace interlace {
namespace {

constexpr auto first_rare_deed = static_cast<std::uint32_t>(every<Action>().size() * max_seats);

}  // namespace

void Tape::add(const Step& step) {
  if (const auto* act = std::get_if<Act>(&step.deed)) {
    steps_.push_back(
        {step.tick, static_cast<std::uint32_t>(static_cast<int>(act->action) * max_seats + act->seat)});
  } else if (!std::holds_alternative<Wait>(step.deed)) {
    steps_.push_back({step.tick, first_rare_deed + static_cast<std::uint32_t>(rare_deeds_.size())});
    rare_deeds_.push_back(step.deed);
  }
}

Deed Tape::deed_of(std::size_t index) const {
  const std::uint32_t deed = steps_[index].deed;
  if (deed >= first_rare_deed) return rare_deeds_[deed - first_rare_deed];
  return Act{static_cast<Seat>(deed % max_seats), static_cast<Action>(deed / max_seats)};
}

}  // namespace interlace
