#include "common/game/moment.hpp"

namespace interlace {
namespace {

Text who_in(const Moment& moment, const GameView& view) {
  if (moment.team) return team_text(*moment.team);
  const SeatView* seat = moment.seat ? view.find(*moment.seat) : nullptr;
  return Text::name(seat != nullptr ? seat->name : "?");
}

Text filled_callout(Text CalloutEntry::* which, const Moment& moment, const GameView& view) {
  const CalloutEntry* callout = callout_of(moment);
  if (callout == nullptr) return {};
  Text text = callout->*which;
  for (const CalloutArgument wanted : callout->arguments) {
    switch (wanted) {
      case CalloutArgument::who: text.add(who_in(moment, view)); break;
      case CalloutArgument::count: text.add(moment.count); break;
      case CalloutArgument::points: text.add(score_label(moment.count)); break;
    }
  }
  return text;
}

}  // namespace

const CalloutEntry* callout_of(const Moment& moment) {
  const CalloutEntry* found = nullptr;
  for (const CalloutEntry& callout : catalogue().callouts) {
    if (callout.kind == moment.kind && callout.from <= moment.count && callout.rank > 0) found = &callout;
  }
  return found;
}

Text callout_text(const Moment& moment, const GameView& view) {
  return filled_callout(&CalloutEntry::text, moment, view);
}

Text short_callout_text(const Moment& moment, const GameView& view) {
  return filled_callout(&CalloutEntry::short_text, moment, view);
}

}  // namespace interlace
