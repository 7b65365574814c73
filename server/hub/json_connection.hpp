#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "proto/wire/line_splitter.hpp"
#include "server/hub/chat_ration.hpp"
#include "server/hub/rooms.hpp"

namespace interlace {

/// Few lines but snapshots are longer.
inline constexpr std::size_t usual_line_bytes = 2048;

/// How a browser has come.
struct WayIn {
  std::vector<std::string> urls;    // of the main room's page, if they should stand in its `welcome`
  std::optional<std::string> room;  // for a `hello` that names none
};

/// A connection that speaks in lines of JSON: all of a connection but its socket. It waits in the main room
/// until its `hello` names another.
class JsonConnection final : public Connection {
 public:
  /// `wake` is called when `outgoing` or `finished` may have changed. `is_backed_up` says whether what was
  /// written is waiting in the socket. `wake_for_news`, if given, replaces `wake` when there is no hurry.
  JsonConnection(
      Rooms& rooms, std::function<void()> wake, std::function<bool()> is_backed_up = [] { return false; },
      std::function<void()> wake_for_news = {});

  void open(std::string address, Time now, WayIn way = {});
  /// Returns how long to wait before reading on, which is zero unless the client floods.
  Duration receive(std::string_view bytes, Time now);
  /// What `receive` has cost since the last call, for the budget that an address's connections share.
  std::int64_t take_cost() { return std::exchange(cost_, 0); }
  /// How many actions it has read since the last call.
  int take_actions() { return std::exchange(actions_, 0); }
  /// The socket is gone.
  void close(Time now);

  /// The bytes to write next. The state is added only once the rest has gone, so that it is merged.
  std::string_view outgoing();
  void wrote(std::size_t count);
  /// So much is unread that the client's requests must wait.
  bool congested() const;
  /// Close once `outgoing` is empty.
  bool finished() const { return finished_; }

  void show(TableFeeds& feeds) override;
  void send(const ServerMessage& message) override;
  void answer() override;
  void refresh(bool is_urgent) override;
  void hang_up() override;

 private:
  void take_line(std::string_view line, Time now);
  void enter(Hub& hub, Time now);
  void leave();
  void take_hello(Hello hello, Time now);
  void list_rooms(const Discover& question, Time now);
  void append_state();
  void append_yard();

  Rooms* rooms_;
  Hub* hub_;
  TableFeeds* feeds_ = nullptr;
  std::function<void()> wake_;
  std::function<bool()> is_backed_up_;
  std::function<void()> wake_for_news_;
  ConnectionId id_ = 0;
  LineSplitter lines_{max_client_line};
  RateLimit budget_;
  std::int64_t cost_ = 0;
  ChatRation chat_;
  int actions_ = 0;
  std::string address_;
  WayIn way_;
  std::string out_;
  Frame seen_;
  Frame seen_yard_;
  bool said_hello_ = false;
  bool wants_snapshots_ = false;
  bool wants_yard_ = false;
  bool owed_ = false;
  bool stale_ = false;
  bool finished_ = false;
};

}  // namespace interlace
