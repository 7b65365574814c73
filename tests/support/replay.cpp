#include "tests/support/replay.hpp"

#include <sstream>

#include "proto/files/recording.hpp"
#include "proto/wire/view_write.hpp"

namespace interlace::test {

std::string replayed(const std::string& recording) {
  std::istringstream in{recording};
  RecordingReader reader{in, "the recording"};
  Game game{reader.setup()};
  while (reader.play_next(game)) continue;
  if (const auto& warning = reader.warning()) throw std::runtime_error{*warning};
  return round_text(game.view());
}

std::string round_text(View view) {
  view.paused = view.pause_locked = view.host_only = false;
  view.paused_by.reset();
  view.countdown = 0;
  view.host.reset();
  view.awards.clear();
  view.cup.reset();
  std::erase_if(view.seats, [](const SeatView& seat) { return seat.state == SeatState::benched; });
  for (SeatView& seat : view.seats) {
    seat.ack = seat.serial = 0;
    seat.bot = seat.ready = seat.muted = seat.idle = false;
    seat.strength.reset();
    seat.pauses_left = seat.person = 0;
    // Whoever leaves after the end is shown as away, and no step says so.
    if (view.phase == Phase::over) seat.away = false;
  }
  return encode_state(view);
}

}  // namespace interlace::test
