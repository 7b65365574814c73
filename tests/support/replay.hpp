#pragma once

#include <string>

#include "common/game/view.hpp"

namespace interlace::test {

/// The state that a recording ends on, as `round_text` writes it. Throws if the text is cut short. No step
/// says that the room has ended a round.
std::string replayed(const std::string& recording, bool was_ended = false);

/// What a recording decides of a live view, as JSON: without the bench, the pause, the acks and so on.
std::string round_text(View view);

}  // namespace interlace::test
