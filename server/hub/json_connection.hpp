#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "proto/wire/line_splitter.hpp"
#include "server/hub/chat_ration.hpp"
#include "server/hub/hub.hpp"

namespace interlace {

/// Few lines but snapshots are longer.
inline constexpr std::size_t usual_line_bytes = 2048;

/// A connection that speaks in lines of JSON: all of a connection but its socket.
class JsonConnection final : public Connection {
 public:
  /// `wake` is called when `outgoing` or `finished` may have changed. `is_backed_up` says whether what was
  /// written is waiting in the socket.
  JsonConnection(
      Hub& hub, std::function<void()> wake, std::function<bool()> is_backed_up = [] { return false; });

  /// `urls` are those by which this connection has reached the page, if they should stand in its `welcome`.
  void open(std::string address, Time now, std::vector<std::string> urls = {});
  /// Returns how long to wait before reading on, which is zero unless the client floods.
  Duration receive(std::string_view bytes, Time now);
  /// What `receive` has cost since the last call, for the budget that an address's connections share.
  std::int64_t take_cost() { return std::exchange(cost_, 0); }
  /// The socket is gone.
  void close(Time now);

  /// The bytes to write next. The state is added only once the rest has gone, so that it is merged.
  std::string_view outgoing();
  void wrote(std::size_t count);
  /// So much is unread that the client's requests must wait.
  bool congested() const;
  /// Close once `outgoing` is empty.
  bool finished() const { return finished_; }

  void send(const ServerMessage& message) override;
  void answer() override;
  void refresh() override;
  void hang_up() override;

 private:
  void take_line(std::string_view line, Time now);
  void append_state();
  void append_yard();

  Hub* hub_;
  std::function<void()> wake_;
  std::function<bool()> is_backed_up_;
  ConnectionId id_ = 0;
  LineSplitter lines_{max_client_line};
  RateLimit budget_;
  std::int64_t cost_ = 0;
  ChatRation chat_;
  std::vector<std::string> urls_;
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
