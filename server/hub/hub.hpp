#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <string>

#include "server/hub/connection.hpp"
#include "server/hub/feed.hpp"
#include "server/room/room.hpp"

namespace interlace {

/// Carries a Room's output to its connections: answers at once, and news merged under load. Like the room it
/// has no socket and no clock; it must be advanced at `next_wake`, and takes a late call for a sleep.
class Hub {
 public:
  struct Hooks {
    std::function<void(TableNumber, const Record&)> record = [](TableNumber, const Record&) {};
    std::function<void(const std::shared_ptr<const Evening>&)> save = [](const auto&) {};
    std::function<void(const StageStars&)> save_stars = [](const auto&) {};
    std::function<void(const ShelfErrand&)> run = [](const ShelfErrand&) {};
    std::function<void(const std::string&)> log = [](const std::string&) {};
    /// The table's view may have changed.
    std::function<void(TableNumber, Feed&)> published = [](TableNumber, Feed&) {};
    /// Those that share the thread and have anyone in them, with this one.
    std::function<int()> rooms_in_use = [] { return 1; };
    /// After every call, when `next_wake` may have changed.
    std::function<void(Hub&)> settled = [](Hub&) {};
  };

  Hub(RoomConfig config, RandomSource random, Hooks hooks);

  /// The connection must live until it is hung up on or disconnected.
  ConnectionId connect(Connection& connection, std::string address, Time now);
  ConnectionId connect_owner(Connection& connection, Time now);
  void disconnect(ConnectionId id, Time now);
  /// News goes to this connection no more often. Its answers, and a change of phase, still go at once.
  void pace(ConnectionId id, int updates_per_second);

  /// Calls `work(room)` at this time, and delivers what comes of it.
  template <class Work>
  void with_room(Time now, const Work& work) {
    catch_up(now);
    work(room_);
    deliver(now);
  }
  void advance(Time now);
  std::optional<Time> next_wake() const { return wake_; }

  /// The time of the latest call.
  Time now() const { return last_call_; }
  const Room& room() const { return room_; }
  TableFeeds& feeds(TableNumber table);

 private:
  struct Listening {
    Connection* connection = nullptr;
    const TableFeeds* feeds = nullptr;
    Duration interval{};
    Time next_news = Time::min();
    std::uint64_t version = 0;  // of the last news
  };

  ConnectionId add(ConnectionId id, Connection& connection);
  void catch_up(Time now);
  void deliver(Time now);
  /// Says whether the table's phase has changed.
  bool publish(TableOutput& output);
  void broadcast(Time now, bool to_all);
  void dispatch(const Reply& reply);

  Room room_;
  Hooks hooks_;
  std::deque<TableFeeds> feeds_;
  std::map<ConnectionId, Listening> connections_;
  Time last_call_;
  Duration slept_{};  // the room's time is this much behind
  std::optional<Time> wake_;
  Time next_broadcast_;
  bool has_news_ = false;           // since the last broadcast
  std::optional<Time> held_until_;  // when the first of those who were passed over is due
};

}  // namespace interlace
