#pragma once

#include <cstdint>
#include <string>

#include "client/draw/canvas/palette.hpp"
#include "client/draw/canvas/sprites.hpp"
#include "client/languages/translator.hpp"
#include "client/model/moments.hpp"

// Events and moments in a few words.

namespace interlace {

struct Wording {
  std::string text;
  Color color;
  Sprite icon = Sprite::star;
};

/// Which of several gets the room: from 1 for a few points to 9. Nothing is said of a moment of rank 0.
int rank_of(const Moment& moment);
Color clear_color(std::int64_t rows);

Wording wording_of(const Event& event, const View& view, const Translator& tr);
Wording wording_of(const Moment& moment, const View& view, const Translator& tr);
/// To stand beside the name of who did it.
Wording deed_of(const Moment& moment, const View& view, const Translator& tr);

}  // namespace interlace
