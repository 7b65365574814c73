#pragma once

#include "common/game/crate.hpp"
#include "common/game/fixture.hpp"

namespace interlace {

class Game;

/// All that differs by kind is decided by one of these, each a file in this folder. They hold no state. What
/// a kind does not override is as for a plain crate.
class Thing {
 public:
  virtual ~Thing() = default;

  /// It stays where it is built, and gravity has no hold on it.
  virtual bool is_pinned() const { return false; }
  /// Somebody wants it delivered.
  virtual bool is_cargo() const { return !is_pinned(); }
  /// Whether another piece can make it do this.
  virtual bool takes(Action /*move*/) const { return !is_pinned(); }

  virtual void note_pushed(Game& /*game*/, Crate& /*crate*/, SeatSet /*by*/) const {}
  /// It was part of a push that was refused.
  virtual void note_refused(Game& /*game*/, Crate& /*crate*/) const {}
  /// False if it is judged by the mode, like any crate.
  virtual bool lands_by_itself(Game& /*game*/, Crate& /*crate*/, bool /*slammed*/) const { return false; }
  virtual void note_blast(Game& /*game*/, Crate& /*crate*/) const {}
  virtual void run_tick(Game& /*game*/, Crate& /*crate*/) const {}
  virtual void run_tick_in_place(Game& /*game*/, Fixture& /*fixture*/) const {}
};

inline const Thing& thing_of(ThingKind kind) {
  return thing_functions.at(static_cast<std::size_t>(kind))();
}

}  // namespace interlace
