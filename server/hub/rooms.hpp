#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "server/hub/hub.hpp"
#include "server/hub/metrics.hpp"

namespace interlace {

/// A server's main room, and those that its guests have opened. Each hub is advanced by itself, and this at
/// its own `next_wake`.
class Rooms {
 public:
  struct Hooks {
    /// The main room's code is empty, and each trial's is `trial_room`. The hub keeps these for as long as it
    /// lives.
    std::function<Hub::Hooks(const std::string& code)> of_room = [](const std::string&) {
      return Hub::Hooks{};
    };
    std::function<void(const std::string& code)> closed = [](const std::string&) {};
    /// When `next_wake` may have changed.
    std::function<void()> settled = [] {};
  };

  Rooms(RoomConfig main, RandomSource random, Hooks hooks);
  Rooms(const Rooms&) = delete;
  Rooms& operator=(const Rooms&) = delete;
  ~Rooms() = default;

  Hub& main() { return main_; }
  /// With the main one.
  std::vector<Hub*> hubs();
  Metrics& metrics() { return metrics_; }
  Occupancy occupancy();
  /// Those that their hosts have listed, or for an admin all.
  RoomList list(bool for_admin) const;

  /// The room that a hello names, which may be opened for it, or why there is none.
  std::variant<Hub*, Error> room_for(const Hello& hello, const std::string& address, Time now);
  /// For one that a restart has broken off.
  void reopen(const std::string& code, Evening evening, Time now);
  /// For every room, and those to come.
  void show_shelf(const Shared<ShelfContents>& contents, Time now);
  /// Closes the rooms that have been empty for long enough.
  void advance(Time now);
  std::optional<Time> next_wake() const;
  /// As `Room::announce_at`.
  void announce_at(std::uint16_t port, const std::optional<std::string>& address,
                   const std::vector<std::string>& urls, Time now);

 private:
  struct Opened {
    std::unique_ptr<Hub> hub;
    std::string opener;  // an address
    std::optional<Time> closes;
    bool is_in_use = false;
    bool is_trial = false;
  };

  std::variant<Hub*, Error> open_for(const std::string& address, bool is_trial, Time now);
  Opened& open(const std::string& key, std::optional<Evening> evening, Time now);
  Hub::Hooks hooks_of(const std::string& code);
  void announce(const std::string& code, Hub& hub, Time now) const;
  void note_emptiness(Opened& room);

  RoomConfig usual_;  // for a new room
  int max_rooms_;
  RandomSource random_;
  Hooks hooks_;
  Hub main_;
  std::map<std::string, Opened> opened_;
  int in_use_ = 0;                            // of those
  std::map<std::string, RateLimit> guesses_;  // by address
  std::vector<std::string> urls_;
  Shared<ShelfContents> shelf_{ShelfContents{}};
  int trials_opened_ = 0;
  Metrics metrics_;
};

}  // namespace interlace
