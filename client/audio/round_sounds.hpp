#pragma once

#include <optional>
#include <span>
#include <vector>

#include "client/audio/sounds.hpp"
#include "client/model/landings.hpp"
#include "common/game/moment.hpp"

namespace interlace {

struct Hearer {
  SeatSet seats;
  /// A spectator, or the projector, which has the room's speakers. A player hears little of strangers.
  bool hears_everyone = false;
};

/// Where the seat's piece is heard, or its lane if it has none.
float pan_of_seat(const View& view, Seat seat);
/// A fanfare if one of the hearer's seats has won, or any for one who hears everyone.
Sound ending_of(const View& view, const Hearer& hearer);

/// What a round sounds like to one hearer, be it played, replayed or a puzzle.
class RoundSounds {
 public:
  std::vector<Cue> observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                           const Hearer& hearer);
  /// Before a jump to another time. The music plays on.
  void forget();
  Mood mood() const { return mood_; }

 private:
  Landings landings_;
  std::optional<Phase> phase_;
  int countdown_ = 0;
  Mood mood_;
};

}  // namespace interlace
