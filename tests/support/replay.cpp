#include "tests/support/replay.hpp"

#include <sstream>

#include "proto/files/recording.hpp"
#include "proto/wire/view_write.hpp"

namespace interlace::test {

std::string replayed(const std::string& recording, bool was_ended) {
  std::istringstream in{recording};
  RecordingReader reader{in, "the recording"};
  Game game{reader.setup()};
  while (reader.play_next(game)) continue;
  if (const auto& warning = reader.warning()) throw std::runtime_error{*warning};
  if (was_ended) game.stop();
  return round_text(game.view());
}

std::string round_text(View view) {
  static_cast<RoomView&>(view) = {};
  view.awards.clear();
  std::erase_if(view.seats, [](const SeatView& seat) { return seat.state == SeatState::benched; });
  for (SeatView& seat : view.seats) {
    static_cast<SeatInRoom&>(seat) = {};
    seat.serial = seat.danger = 0;
    seat.alarm = false;
    // Whoever leaves after the end is shown as away, and no step says so.
    if (view.phase == Phase::over) seat.away = false;
  }
  return encode_state(view);
}

}  // namespace interlace::test
