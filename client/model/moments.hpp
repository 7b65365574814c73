#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/moment_finder.hpp"
#include "proto/wire/messages.hpp"
#include "proto/wire/view_write.hpp"

// Until the window draws the moments that it is sent.
#define Moment SeenMoment
#define MomentFinder SeenMomentFinder

namespace interlace {

/// Something in a round that deserves a sight and a sound of its own.
struct Moment {
  enum class Kind : std::uint8_t {
    landing,       // a piece has settled; `count` is the rows that it fell in its last step
    points,        // `count` is what the seat has just earned
    clear,         // `count` rows at once, one or more
    streak,        // `count` pieces in a row have cleared, or in Cargo crates in a row have arrived
    chain,         // one push has moved `count` pieces, the pusher's among them
    steal,         // from `other`
    assist,        // to `other`
    delivery,      // worth `count` points; the seat is the first of its handlers
    knockout,      // which cost `count` points
    leader,        // the seat, or in Tug the team, has taken the lead; told at most every 5 s
    level,         // `count` is the new level
    danger,        // the seat's stack is near the top, or with no seat the crew is on its last life
    last_seconds,  // once for each of the last ten; `count` are left
  };

  Kind kind = Kind::landing;
  std::optional<Seat> seat;
  Cell at;  // the middle of the board, for what concerns everyone
  std::int64_t count = 0;
  std::optional<Seat> other;
  std::optional<Team> team;

  bool operator==(const Moment&) const = default;
};

inline constexpr int least_chain = 3;
/// The measure of danger from which it is shown.
inline constexpr float alarming_danger = 0.6F;

bool is_on_last_life(const View& view);
/// 0 while the stack in the seat's lane is in the lower half of the board, rising to 1 near the top.
float danger_in_lane(const View& view, Seat seat);
/// From 0 to 1: the worst of these seats' lanes, or with none the mean of all. A last life is alarming too.
float danger_of(const View& view, SeatSet seats);
/// The one seat that has more points than every other, if there are others.
std::optional<Seat> leader_of(const View& view);

/// Finds the moments of a round in its successive views and their events.
class MomentFinder {
 public:
  /// The first view of a round has no moments, nor has one after a jump in time.
  std::vector<Moment> observe(const View& view, std::span<const Event> events);
  /// For a clock that runs on between views: the `last_seconds` that this tick begins, if it has not been
  /// told.
  std::optional<Moment> observe_clock(const View& view, int tick);
  /// The seats whose `danger` has been told, and is not over.
  SeatSet endangered() const { return endangered_; }

 private:
  struct Player {
    std::int64_t score = 0;
    std::optional<int> row;  // of its piece
    int streak = 0;
    int chain = 0;  // the longest of late
    int chain_tick = 0;
  };

  void take_push(const View& view, const Pushed& push);
  void take_clear(const View& view, const Cleared& clear, std::span<const Event> events);
  void take_delivery(const View& view, const Delivered& delivery);
  void take_events(const View& view, std::span<const Event> events);
  void find_streaks();
  void find_points(const View& view);
  void find_leader(const View& view);
  void find_danger(const View& view);
  void remember(const View& view);

  std::vector<Moment> found_;
  BySeat<Player> players_{};
  std::optional<int> tick_;  // of the last view of this round
  int level_ = 1;
  std::optional<int> lives_;
  std::optional<int> leader_;  // a seat, or a team
  int next_leader_tick_ = 0;
  std::optional<int> told_second_;
  SeatSet endangered_;
};

}  // namespace interlace
