#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "common/base/time.hpp"
#include "common/game/event.hpp"
#include "common/game/moment.hpp"

namespace interlace {

/// Where the projector looks.
struct Shot {
  std::size_t board = 0;
  float first_col = 0;

  bool operator==(const Shot&) const = default;
};

/// Chooses the part of a board, or of several, that a room would most like to see: where much has happened of
/// late, or else the players who have been out of sight for longest.
class Director {
 public:
  /// From one move of the camera to the next.
  static constexpr Duration least_shot = 5s;

  void observe(const View& view, std::span<const Event> events, std::span<const Moment> moments, Time now,
               std::size_t board = 0);
  /// Of so many columns. It pans to a place that is near, if it may, and cuts to any other.
  Shot shoot(int columns, bool may_pan, Time now);
  bool is_panning(Time now) const;
  bool may_cut(Time now) const { return now - moved_ >= least_shot; }
  /// Something else is being shown, so the next shot need not follow on the last.
  void forget_shot() { shot_.reset(); }
  /// Those who have just pushed, been pushed or done something of note.
  SeatSet busy(Time now, std::size_t board = 0) const;

 private:
  struct Player {
    std::optional<int> col;  // while it is in the round, and not away
    Time seen;
    Time busy_until;
  };

  struct Watched {
    std::vector<float> heat;  // by column, as it was when `cooled`
    Time cooled;
    std::vector<int> cargo;  // the columns of the crates, and of their ships
    BySeat<Player> players{};

    /// What each column is worth now.
    std::vector<float> interest(Time now) const;
  };

  void choose(int columns, bool may_pan, Time now);

  std::vector<Watched> boards_;
  std::optional<Shot> shot_;
  float panned_from_ = 0;
  int columns_ = 0;
  Time moved_;
  Time weighed_;
};

}  // namespace interlace
