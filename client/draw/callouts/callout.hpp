#pragma once

#include <string>

#include "client/draw/canvas/palette.hpp"
#include "client/draw/canvas/sprites.hpp"
#include "client/languages/translator.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// A moment in a few words, as the catalogue has them.
struct Callout {
  std::string text;
  Color color;
  Sprite icon = Sprite::star;
  CalloutStyle style = CalloutStyle::pill;
};

/// Its text is empty if nothing is said of the moment.
Callout callout_for(const Moment& moment, const GameView& view, const Translator& tr);
/// To stand beside the name of who did it.
Callout short_callout_for(const Moment& moment, const GameView& view, const Translator& tr);

}  // namespace interlace
