#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "client/model/link.hpp"
#include "proto/wire/line_splitter.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/net/dialer.hpp"

namespace interlace {

/// A stay at a server, over however many connections it takes: hello, pings, and resuming after a break.
/// Once it has been welcomed, only the server can end it. It has no socket and no clock of its own.
class Visit {
 public:
  Visit(Transport& transport, Address address, Hello hello, std::function<Time()> clock,
        std::function<void(News)> tell);

  void begin();
  /// To be called several times a second.
  void beat();
  /// Dropped unless the server has welcomed the present connection: clients never resend.
  void send(const ClientMessage& message);
  void leave();
  /// Of the players who are seated now, as the server has them.
  std::vector<std::string> names() const;

 private:
  enum class Stage : std::uint8_t { waiting, dialing, greeting, welcomed, ended };

  void dial();
  void take_bytes(std::string_view bytes);
  void take_line(std::string_view line);
  void take(ServerMessage message);
  void take_fatal(const Error& error);
  void take_fault(TransportFault fault);
  void ping();
  void broke(Trouble trouble);
  void wait_to_dial();
  void end(Trouble trouble);

  Transport* transport_;
  Address address_;
  Hello hello_;
  std::function<Time()> clock_;
  std::function<void(News)> tell_;

  Stage stage_ = Stage::waiting;
  LineSplitter lines_{max_server_line};
  Mirror mirror_;
  std::vector<Seat> seats_;
  TableNumber table_ = 1;
  std::shared_ptr<const View> view_;  // of that table
  bool was_welcomed_ = false;
  Duration redial_delay_{};
  // Given up on, but the network may yet deliver one and so replace a later connection.
  int stray_hellos_ = 0;

  Time last_heard_;
  Time next_dial_;
  Time welcomed_at_;
  Time last_ping_;
  std::int64_t ping_id_ = 0;
  std::optional<std::pair<std::int64_t, Time>> timed_ping_;  // the oldest that is unanswered
};

}  // namespace interlace
