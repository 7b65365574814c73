#include "client/draw/callouts/callout.hpp"

#include "client/draw/callouts/catalogue_look.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

Color own_color(const Moment& moment) {
  if (moment.team) return team_color(*moment.team);
  return moment.seat ? mixed(seat_color(*moment.seat), palette::white, 0.15F) : palette::good;
}

Sprite own_mark(const Moment& moment) {
  if (moment.team) return team_mark(*moment.team);
  return moment.seat ? seat_mark(*moment.seat) : Sprite::star;
}

Callout callout_saying(std::string text, const Moment& moment) {
  const CalloutEntry* entry = callout_of(moment);
  if (entry == nullptr) return {};
  return {std::move(text),
          entry->color == "own" ? own_color(moment) : color_named(entry->color, moment.count),
          entry->icon == "own" ? own_mark(moment) : sprite_named(entry->icon), entry->style};
}

}  // namespace

Callout callout_for(const Moment& moment, const GameView& view, const Translator& tr) {
  return callout_saying(text_of(tr, callout_text(moment, view)), moment);
}

Callout short_callout_for(const Moment& moment, const GameView& view, const Translator& tr) {
  return callout_saying(text_of(tr, short_callout_text(moment, view)), moment);
}

}  // namespace interlace
