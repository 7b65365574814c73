#include "server/room/round/lobby.hpp"

#include <utility>

#include "proto/files/stage_file.hpp"

namespace interlace {

void Lobby::choose(Rules rules) {
  rules_ = std::move(rules);
  is_chosen_ = true;
}

void Lobby::suggest(bool first_stage) {
  if (is_chosen_ || std::exchange(suggests_stage_, first_stage) == first_stage) return;
  rules_ = first_stage ? changed({}, {.values = {.stage = built_in_stages().front()}, .named = {"stage"}})
                       : Rules{};
}

}  // namespace interlace
