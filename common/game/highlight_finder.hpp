#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/highlight.hpp"
#include "common/game/view.hpp"

namespace interlace {

inline constexpr std::size_t most_highlights = 16;

struct Highlights {
  std::vector<Highlight> all;  // in the order of time, and seconds apart
  Highlight best;              // the play of the round, or else its ending
};

/// Picks a round's highlights as it is played through. Its memory does not grow with the round.
class HighlightFinder {
 public:
  /// Whether `observe` would learn anything from these, and so is worth a view.
  static bool is_notable(std::span<const Event> events);
  /// The events of one tick, and the view after them.
  void observe(const View& view, std::span<const Event> events);
  Highlights finish(const View& last);

 private:
  struct Rated {
    Highlight highlight;
    int worth = 0;
    int company = 0;  // other feats at about that time and place
  };

  void note(Rated rated);
  void keep(Rated rated);
  void follow_lead(const View& view, const Highlight& cause);

  std::vector<Rated> kept_;
  std::optional<Rated> latest_;  // it may yet give way to a better one
  SeatSet leaders_;
  std::optional<Highlight> last_lead_;
};

}  // namespace interlace
