#pragma once

#include <map>
#include <optional>

#include "common/game/game.hpp"
#include "server/room/people/seating.hpp"
#include "server/room/room_output.hpp"

namespace interlace {

/// The lobby's live board. Actions run on a Game, but no tick does, so nothing falls or settles, and a yard
/// in which nobody moves costs nothing. Whoever pushes their own crate onto the ship is ready.
class Yard {
 public:
  Yard(const Seating& seating, TableOutput& output) : seating_(&seating), output_(&output) {}

  /// Is there, or is not, and has a piece for each seat that is here and a crate for each that is not ready.
  void settle(bool is_open);
  /// Returns the seats whose crates have come aboard.
  SeatSet advance(Time now);
  std::optional<Time> next_wake() const;
  void act(Seat seat, Action action);
  /// With what the lobby's view says of each seat. Nothing while there is no yard.
  std::optional<View> view(const View& lobby) const;

 private:
  struct Place {
    int number = 0;
    int line = 0;  // of the player who has it
  };

  /// What is to become of a crate.
  struct ShelfErrand {
    Time due;
    bool is_loading = false;  // otherwise it is taken away, and a new one comes
  };

  void give_places();
  void fit_board();
  void restock();
  void add_piece(Seat seat);
  void add_crate(Crate crate);
  void add_safe(int bay);
  std::optional<Piece> room_near(const Piece& piece) const;
  void send_home(Seat seat);
  bool apply(Seat seat, Action action);
  void plan_errands(Seat actor, CrateSet pushed);
  bool is_loading(int crate) const { return errands_.contains(crate) && errands_.at(crate).is_loading; }
  /// Whether it is aboard.
  bool lower(Crate& crate);

  const Seating* seating_;
  TableOutput* output_;
  Time now_;
  Time opened_;
  std::optional<View> view_;
  /// Made from the view when it is needed, and kept between actions, since no view shows who leans.
  std::optional<Game> game_;
  std::map<Seat, Place> places_;
  std::map<int, ShelfErrand> errands_;  // by crate
  SeatSet ready_;
  std::int64_t pieces_made_ = 0;
};

}  // namespace interlace
