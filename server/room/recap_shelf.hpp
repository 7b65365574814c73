#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "common/game/tape.hpp"
#include "server/room/people/people.hpp"

namespace interlace {

/// A round that has ended, as guests may fetch it.
struct KeptRound {
  Recap recap;
  // The recording, if the recap counts any lines.
  std::string header;
  Tape tape;
  std::string result;
  /// The lines of the play of the round: a snapshot, and updates.
  std::vector<std::string> play;
};

/// Holds the last few rounds, and hands them out in parts, at a pace that leaves the network to the game.
class RecapShelf {
 public:
  /// A round whose steps take more is not handed out.
  static constexpr std::size_t most_bytes = 4'000'000;

  RecapShelf(People& people, RoomOutput& output) : people_(&people), output_(&output) {}

  /// Tells all who have the feature.
  void offer(std::shared_ptr<const KeptRound> round, bool results_stand);
  /// Tells a newcomer of the round whose results stand, and one who returns of the round that they missed.
  void greet(ConnectionId id);
  /// Answers the fetches whose turn has come.
  void settle(Phase phase, Time now);

 private:
  void announce(Person& person);
  Part part_for(const Fetch& fetch, std::size_t bytes) const;

  People* people_;
  RoomOutput* output_;
  std::deque<std::shared_ptr<const KeptRound>> rounds_;  // the latest last
  bool results_stand_ = false;
};

}  // namespace interlace
