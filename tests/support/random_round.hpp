#pragma once

#include <cstdint>
#include <functional>

#include "common/game/game.hpp"

namespace interlace::test {

/// A crowded round of random play, all of which follows from one number: its rules, a nearly full board, and
/// steps of every kind.
class RandomRound {
 public:
  /// The most that its rules may have: rows alone; crates, teams and knockouts; or every kind of thing.
  enum class With : std::uint8_t { plain, party, things };

  RandomRound(std::uint64_t seed, With with);
  explicit RandomRound(std::uint64_t seed) : RandomRound(seed, seed % 3 == 0 ? With::things : With::party) {}

  const Setup& setup() const { return setup_; }
  const Game& game() const { return game_; }

  /// Lets some time pass, and chooses a step that is valid then.
  Step choose();
  void apply(const Step& step) { game_.apply(step.deed); }
  /// Chooses and applies this many steps, or fewer if the round ends, and calls `after` for each.
  void play(int steps, const std::function<void(const Step&)>& after);

 private:
  SplitMix random_;
  Setup setup_;
  Game game_;
};

}  // namespace interlace::test
