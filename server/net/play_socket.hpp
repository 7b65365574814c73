#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/hub/json_connection.hpp"
#include "server/net/reception.hpp"

namespace interlace {

/// A socket that carries the protocol, however it is framed. It writes without waiting, keeps the reading to
/// its budgets, and closes on someone who takes nothing.
class PlaySocket : public OpenSocket, public std::enable_shared_from_this<PlaySocket> {
 public:
  std::optional<Time> idle_since() const override { return closed_ ? std::nullopt : lingering_; }
  void close() override;

 protected:
  /// Small, so that one connection's turn is short however many lines it has sent.
  static constexpr std::size_t turn_bytes = 1024;

  PlaySocket(Reception& reception, const tcp::socket::executor_type& executor, std::string address);

  JsonConnection& lines() { return lines_; }
  PlayBudget& budget() { return budget_; }
  bool is_closed() const { return closed_; }
  bool is_answering() const { return is_answering_; }

  /// Reads on, now or once the client has taken what it is owed.
  void read();
  /// Hands the bytes, which must last until the next read, to the room, and reads on when the budgets allow.
  /// With `yields`, others go first.
  void take(std::string_view bytes, bool yields);
  /// Never closes, since the hub may be in the middle of a broadcast and must not be called back.
  void write();

 private:
  virtual tcp::socket& socket() = 0;
  virtual void read_some() = 0;
  /// The bytes to write next, as they go over TCP.
  virtual std::string_view outgoing() = 0;
  virtual void wrote(std::size_t count) = 0;

  void take_now(std::string_view bytes, bool yields);
  void write_soon();
  void wait_until_writable();
  void linger();

  asio::steady_timer read_timer_;
  asio::steady_timer deadline_;
  JsonConnection lines_;
  PlayBudget budget_;
  RateLimit personal_pace_{100, 100};  // of reads
  Time hasty_until_ = Time::min();
  Backlog* backlog_;
  Metrics* metrics_;
  Duration patience_;
  bool will_write_soon_ = false;
  bool is_answering_ = false;
  bool blocked_ = false;
  bool awaiting_writable_ = false;
  bool read_held_ = false;
  std::optional<Time> lingering_;  // since when
  bool closed_ = false;
};

}  // namespace interlace
