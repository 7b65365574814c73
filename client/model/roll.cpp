#include "client/model/roll.hpp"

#include <algorithm>
#include <iterator>

namespace interlace {
namespace {

/// Someone who keeps coming under a new id must not fill the memory.
constexpr std::size_t most_roll_lines = 1536;

}  // namespace

bool Roll::follow(const Match& match) {
  const std::vector<RollLine> before = lines_;
  for (RollLine& line : lines_) {
    line.left = true;
    line.present = false;
  }
  const auto note = [&](const RollLine& player, const std::string& name) {
    RollLine& line = line_of(player.person);
    if (line.left) line = player;
    line.names.push_back(name);
  };
  if (match.view().hall) {
    for (const RosterEntry& it : match.roster()) {
      if (it.person != match.person())
        note({.person = it.person, .muted = it.muted, .present = !it.away, .table = it.table}, it.name);
    }
  } else {
    for (const SeatView& it : match.view().seats) {
      if (!match.lineup().seats().contains(it.seat))
        note({it.person, {}, it.seat, it.bot, it.muted, is_present(it)}, it.name);
    }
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

std::vector<CupStanding> unattended_lines(const Match& match) {
  const View& view = match.view();
  if (!view.cup) return {};
  std::vector<CupStanding> lines = view.cup->standings;
  std::erase_if(lines, [&](const CupStanding& line) {
    const SeatView* seat = line.seat ? view.find(*line.seat) : nullptr;
    const auto is_at_a_table = [&](const RosterEntry& it) { return it.line == line.line && !it.away; };
    return line.points == 0 || std::ranges::any_of(match.roster(), is_at_a_table) ||
           (seat != nullptr && is_present(*seat));
  });
  return lines;
}

std::vector<RosterEntry> names_to_approve(const Match& match) {
  std::vector<RosterEntry> waiting;
  std::ranges::copy_if(match.roster(), std::back_inserter(waiting),
                       [](const RosterEntry& it) { return it.asked.has_value(); });
  return waiting;
}

}  // namespace interlace
