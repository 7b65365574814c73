#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "common/game/tape.hpp"
#include "server/room/tables/tables.hpp"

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

/// Holds the last few rounds and each table's latest, and hands them out in parts, at a pace that leaves the
/// network to the game.
class RecapShelf {
 public:
  /// A round whose steps take more is not handed out.
  static constexpr std::size_t most_bytes = 4'000'000;

  RecapShelf(People& people, Tables& tables, RoomOutput& output)
      : people_(&people), tables_(&tables), output_(&output) {}

  /// Tells all at the table who have the feature.
  void offer(Table& table, std::shared_ptr<const KeptRound> round, bool results_stand);
  /// Tells a newcomer of the round whose results stand, and one who returns of the round that they missed.
  void greet(Person& person);
  /// Answers the fetches whose turn has come.
  void settle(Time now);

 private:
  void announce(Person& person);
  /// Null if it is no longer held.
  const KeptRound* find(const std::string& name) const;
  Part part_for(const Fetch& fetch, std::size_t bytes) const;

  People* people_;
  Tables* tables_;
  RoomOutput* output_;
  std::deque<std::shared_ptr<const KeptRound>> rounds_;  // the latest last
};

}  // namespace interlace
