#include "client/model/roll.hpp"

#include <algorithm>

namespace interlace {
namespace {

/// Someone who keeps coming under a new id must not fill the memory.
constexpr std::size_t most_roll_lines = 512;

}  // namespace

bool Roll::follow(const Match& match) {
  const std::vector<RollLine> before = lines_;
  for (RollLine& line : lines_) {
    line.left = true;
    line.present = false;
  }
  for (const SeatView& seat : match.view().seats) {
    if (match.lineup().seats().contains(seat.seat)) continue;
    RollLine& line = line_of(seat.person);
    if (line.left) line = {seat.person, {}, seat.seat, seat.bot, seat.muted, is_present(seat)};
    line.names.push_back(seat.name);
  }
  for (const Spectator& watcher : match.spectators())
    line_of(watcher.spectator) = {.person = watcher.spectator, .muted = watcher.muted};
  if (lines_.size() > most_roll_lines) std::erase_if(lines_, [](const RollLine& it) { return it.left; });
  return lines_ != before;
}

RollLine& Roll::line_of(PersonNumber person) {
  const auto found = std::ranges::find(lines_, person, &RollLine::person);
  return found != lines_.end() ? *found : lines_.emplace_back(RollLine{.person = person, .left = true});
}

std::vector<CupStanding> unattended_lines(const View& view) {
  if (!view.cup) return {};
  std::vector<CupStanding> lines = view.cup->standings;
  std::erase_if(lines, [&](const CupStanding& line) {
    const SeatView* seat = line.seat ? view.find(*line.seat) : nullptr;
    return line.points == 0 || (seat != nullptr && is_present(*seat));
  });
  return lines;
}

}  // namespace interlace
