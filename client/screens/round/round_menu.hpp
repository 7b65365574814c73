#pragma once

#include "client/screens/match/room_parts.hpp"

namespace interlace {

/// What Escape opens during a round. With no network it is a pause too.
class RoundMenu {
 public:
  RoundMenu(App& app, Match& match, LeaveRoom leave) : app_(&app), match_(&match), leave_(std::move(leave)) {}

  bool is_open() const { return open_; }
  void set_open(bool open);
  /// The pause that was asked for here is over, or was refused.
  void forget_pause() { paused_here_ = false; }
  /// The phase has changed.
  void reset() { open_ = paused_here_ = false; }
  void show(Ui& ui);

 private:
  void set_paused(bool paused);
  bool closing_resumes() const;
  void show_pause_button(Ui& ui, const Rect& area);

  App* app_;
  Match* match_;
  LeaveRoom leave_;
  bool open_ = false;
  bool paused_here_ = false;
};

/// For those whose menu is closed.
void draw_pause_notice(Ui& ui, const Match& match);

}  // namespace interlace
