#pragma once

#include <optional>
#include <span>

#include "client/model/match.hpp"
#include "client/screens/app.hpp"

namespace interlace {

/// What is said over the board to the people at this window alone: a hint, the first time that it is needed;
/// why they must wait; and to a latecomer, who they are.
class Advice {
 public:
  Advice(App& app, const Match& match) : app_(&app), match_(&match) {}

  void observe(std::span<const Moment> moments, Time now);
  /// True if it now looks different.
  bool update(Time now);
  void draw(Ui& ui, const Rect& board) const;

 private:
  App* app_;
  const Match* match_;
  std::optional<Moment> hint_;
  bool hint_is_high_ = false;
  bool greets_ = false;
  bool was_in_round_ = false;
  Time until_;
};

}  // namespace interlace
