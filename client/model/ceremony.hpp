#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

#include "common/base/time.hpp"
#include "common/game/view.hpp"

namespace interlace {

enum class ResultsPage : std::uint8_t { story, scores, standings, podium };
/// Under the classic theme a player's round ends as it always did, on the grey board.
enum class Audience : std::uint8_t { player, classic_player, room };

/// The outcome, one's own place and the awards have all arrived by then.
inline constexpr std::chrono::seconds story_length{3};

/// Which page of the results is up. They follow each other by the clock, until someone turns to one.
class Ceremony {
 public:
  struct Showing {
    ResultsPage page = ResultsPage::story;
    Duration age{};  // since it came up
  };

  Ceremony() = default;
  explicit Ceremony(Time start) : start_(start), since_(start) {}

  Showing showing(const View& view, Audience audience, Time now) const;
  void turn_to(ResultsPage page, Time now);
  /// Until then there is no way on, so that a thumb that is still playing skips nobody's results.
  bool is_told(const View& view, Audience audience, Time now) const;
  /// Pages only ever turn when this changes.
  int second(Time now) const { return static_cast<int>((now - since_) / 1s); }

 private:
  Time start_;
  Time since_;
  std::optional<ResultsPage> chosen_;
};

/// Where the button that turns the page leads.
ResultsPage page_after(ResultsPage page, const View& view, Audience audience);

}  // namespace interlace
