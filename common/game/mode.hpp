#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <utility>
#include <vector>

#include "common/game/split_mix.hpp"
#include "common/game/view.hpp"

namespace interlace {

/// A seat's place among those with whom it shares out the lanes: its team, or else everyone.
struct LanePlace {
  int rank = 0;
  int count = 1;
  std::optional<Team> team;
};

/// Where crates come from.
struct CrateSupply {
  SplitMix random{0};
  int seats_at_start = 0;
  std::int64_t credit = 0;  // towards the next crate
  int sent = 0;
  std::vector<Crate> due;  // waiting for room on the board
};

enum class Landing : std::uint8_t { landed, no_room, broken };

/// What came of a crate's landing.
struct Arrival {
  bool delivered = false;
  bool turns_to_stone = false;
  std::int64_t points = 0;
  std::optional<Team> team;  // that gets them
};

/// All that differs by mode is decided by one of these, each a file in modes/. They hold no state. What a
/// mode does not override is as in co-op.
class GameMode {
 public:
  virtual ~GameMode() = default;

  /// Whether a round ends with winners and losers, and not with one result for all.
  virtual bool has_winners() const { return false; }
  virtual bool has_teams() const { return false; }
  virtual bool has_crates() const { return false; }

  /// The kinds that a round may bring.
  virtual std::set<ThingKind> things(const Rules& /*rules*/) const { return {}; }

  virtual int width(const Rules& rules, int seats_at_start) const;
  /// The column at which a lane starts.
  virtual int lane(const Rules& rules, LanePlace place, int width) const;
  /// The columns whose players count as one crew, about this one.
  virtual Columns bay_at(const Rules& /*rules*/, int /*col*/, int width) const { return {0, width}; }
  virtual int level(const Rules& rules, const Standing& standing, int sections) const {
    return level_at(rules, standing.lines, sections);
  }
  virtual void begin(const Rules& /*rules*/, int /*seats*/, Standing& /*standing*/) const {}
  /// Called at each tick, with the number of seats that are not away.
  virtual void send_crates(const Rules& /*rules*/, const Standing& /*standing*/, int /*crew*/,
                           CrateSupply& /*supply*/) const {}
  virtual Arrival land(const Rules& /*rules*/, const Crate& /*crate*/, Landing /*landing*/,
                       Standing& /*standing*/) const {
    return {};
  }
  /// So many rows have just been added to the standing's.
  virtual void note_rows(const Rules& /*rules*/, int /*rows*/, Standing& /*standing*/) const {}
  virtual bool is_over(const Rules& rules, const Standing& standing) const;

  /// How a round under these rules is won, in one line.
  virtual Text goal(const Rules& rules) const;
  /// The measure of progress, and the few asides that a player acts on. The clock is added to them.
  virtual std::vector<Figure> figures(const GameView& view) const;
  /// As it would be if the round ended now.
  virtual Outcome outcome(const GameView& view) const;
};

const GameMode& mode_of(const Rules& rules);

bool has_winners(const Rules& rules);
bool has_teams(const Rules& rules);
bool has_crates(const Rules& rules);
/// How the round stands in this view.
Outcome outcome_of(const GameView& view);

int board_width(const Rules& rules, int seats_at_start);
/// The board on which a round begins, with a stage's rock.
Board first_board(const Rules& rules, int seats_at_start);
/// A team for each seat: the one that it chose, or else, in this order, the one that is smaller by then.
std::map<Seat, Team> deal_teams(const std::vector<Seat>& seats, const std::map<Seat, Team>& chosen);

// For the modes themselves.

Figure score_figure(Text label, std::int64_t score);
Figure rows_figure(const GameView& view);
Figure level_figure(const GameView& view);
/// Where new crates come in.
int hook_row(const Rules& rules);
/// The part of the board, one of `parts` equal ones, that has this index.
Columns part_of(int width, int parts, int index);
/// How many of `count` players each of `parts` places gets when they are spread evenly.
int share_of(int count, int parts, int index);
/// The place that this player gets then, and its rank and company there.
std::pair<int, LanePlace> spread(LanePlace place, int parts);

}  // namespace interlace
