#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/settings/controls.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

struct LocalPlayer {
  Layout layout = Layout::alone;
  std::string name;  // as chosen; empty lets the server choose
  Seat seat = 0;
};

inline constexpr int max_keyboard_players = 4;

/// One to four people at one keyboard, from left to right. Names may be fewer than players.
std::vector<LocalPlayer> keyboard_players(int count, const std::vector<std::string>& names);

/// The people at this window: who has which controls and which seat.
class Lineup {
 public:
  explicit Lineup(std::vector<LocalPlayer> wanted) : joining_(wanted.begin(), wanted.end()) {}

  const std::vector<LocalPlayer>& players() const { return players_; }
  std::vector<Layout> layouts() const;
  SeatSet seats() const;
  const LocalPlayer* with_layout(Layout layout) const;
  /// Whether someone could join with these controls.
  bool is_free(Layout layout) const;
  /// The keyboard layout that the next person would get.
  std::optional<Layout> next_free() const;

  /// A seat has been asked for.
  void expect(Layout layout, const std::string& name = {}) { joining_.push_back({layout, name}); }
  void expect_nobody() { joining_.clear(); }
  void rename(Seat seat, std::string name);
  /// Takes the seats that a welcome gave, in the order of the players.
  void welcome(const std::vector<Seat>& seats);
  /// Takes the seats as they are after someone sat down or stood up.
  void reseat(const std::vector<Seat>& seats);
  /// Takes the same players' seats at another table.
  void renumber(const std::vector<Seat>& seats);
  /// Makes the seats follow the keyboard from left to right. Returns what moves the names along.
  std::vector<Rename> sort();

 private:
  void settle_arrows();

  std::vector<LocalPlayer> players_;
  std::deque<LocalPlayer> joining_;
  std::vector<Seat> order_;  // as the server lists them
};

}  // namespace interlace
