#pragma once

#include <span>

#include "client/input/early_presses.hpp"
#include "client/input/player_input.hpp"
#include "client/model/match.hpp"
#include "client/screens/app.hpp"

namespace interlace {

/// Between the local players' hands and their pieces: presses, repeats and rumble.
class Steering {
 public:
  Steering(App& app, Match& match) : app_(&app), match_(&match) {}

  /// What the event stands for, if it is a local player's press.
  std::optional<Binding> binding_for(const InputEvent& event) const;
  /// Whether the key is a local player's, be it pressed or held.
  bool has_key_of(InputEvent event) const {
    event.repeat = false;
    return binding_for(event).has_value();
  }
  /// Notes which keys are held, and moves nothing.
  void follow(const InputEvent& event, Time now);
  void take(const InputEvent& event, Time now);
  /// Plays repeats, and presses that came before their piece.
  void update(Time now);
  void stand_by(Time now) { held_.stand_by(now); }
  void release_all();
  /// Shakes the gamepads of those who were pushed.
  void rumble(std::span<const Event> events) const;

 private:
  const SeatView* seat_of(Layout layout) const;
  bool has_piece(Layout layout) const;
  void play(Binding binding, Time now);

  App* app_;
  Match* match_;
  PlayerInput held_;
  EarlyPresses early_;
};

}  // namespace interlace
