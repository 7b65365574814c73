#pragma once

#include <vector>

#include "common/game/game.hpp"
#include "common/puzzle/move_count.hpp"
#include "common/puzzle/puzzle.hpp"

namespace interlace {

enum class PuzzleStatus : std::uint8_t { playing, solved, failed };

/// How much of each part of a Goal is done.
struct Progress {
  int rows = 0;
  int covered = 0;
  int pushes = 0;
  int deliveries = 0;

  bool operator==(const Progress&) const = default;
};

/// One attempt at a puzzle or a lesson. Once it is solved or failed, it stands still.
class PuzzleRun {
 public:
  explicit PuzzleRun(Puzzle puzzle);

  /// Does nothing for a seat that is not a person's, or during a demonstration.
  void apply(Seat seat, Action action);
  /// To be called 60 times a second. Without a scripted partner the clock waits for the first action, which
  /// leaves time to think; when nobody has a move left to make, it hurries.
  void run_tick();
  void restart();
  /// Restarts, and from then on `run_tick` plays the solution.
  void demonstrate();
  /// Plays the solution at once. The status is still `playing` if that would take more than `most_moves`.
  void play_solution();

  /// What has happened since the last call.
  std::vector<Event> take_events();
  /// A seat that has used its pieces is `away`, and `next` holds only shapes that will come.
  View view() const;

  const Puzzle& puzzle() const { return puzzle_; }
  PuzzleStatus status() const { return status_; }
  bool demonstrating() const { return demonstrating_; }
  Progress progress() const;
  /// The people's seats that have a piece or will get one: those to switch between.
  SeatSet playable() const { return puzzle_.people & game_.in_play(); }
  /// The falling one included. Nothing if there is no limit.
  std::optional<int> pieces_left(Seat seat) const;

 private:
  void begin(bool demonstrating);
  void take_due_steps();
  void take(const Deed& deed);
  void judge();
  bool reached_goal();
  bool is_covered();
  bool gives_up() const { return moves_ && moves_->is_too_many(); }

  Puzzle puzzle_;
  Game game_;
  std::vector<Step> script_;  // the steps that are still to come, the last one first
  std::vector<Event> events_;
  BySeat<int> locks_{};
  int pushes_ = 0;
  std::size_t gap_ = 0;             // the cell of the goal that was last seen to be empty
  std::optional<MoveCount> moves_;  // during `play_solution`
  PuzzleStatus status_ = PuzzleStatus::playing;
  bool demonstrating_ = false;
  bool clock_runs_ = false;
};

/// How the puzzle stands after `PuzzleRun::play_solution`.
PuzzleStatus status_of_solution(const Puzzle& puzzle);

}  // namespace interlace
