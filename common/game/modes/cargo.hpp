#pragma once

#include "common/game/mode.hpp"

namespace interlace {

/// Together against the clock: crates go to their docks, ever faster, until the lives are gone.
class CargoMode : public GameMode {
 public:
  bool has_crates() const override { return true; }

  std::set<ThingKind> things(const Rules& rules) const override;
  int width(const Rules& rules, int seats_at_start) const override;
  int level(const Rules& rules, const Standing& standing, int sections) const override;
  void begin(const Rules& rules, int seats, Standing& standing) const override;
  void send_crates(const Rules& rules, const Standing& standing, int crew,
                   CrateSupply& supply) const override;
  Arrival land(const Rules& rules, const Crate& crate, Landing landing, Standing& standing) const override;
  void note_rows(const Rules& rules, int rows, Standing& standing) const override;
  bool is_over(const Rules& rules, const Standing& standing) const override;

  Text goal(const Rules& rules) const override;
  std::vector<Figure> figures(const GameView& view) const override;
  Outcome outcome(const GameView& view) const override;

 protected:
  /// The lives, if they are counted, and then the rows: those to the next life while one is missing.
  static void add_lives(const GameView& view, const Haul& haul, std::vector<Figure>& figures);
};

const GameMode& stage_mode();

}  // namespace interlace
