#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "proto/address.hpp"

namespace interlace {

enum class LineFault : std::uint8_t { unknown_host, refused, unreachable, broken };

/// The calling end of a TCP connection, without the sockets, so that a test can stand in for it.
class Line {
 public:
  /// What the line tells its user. Nothing comes after `hang_up`, or after `on_fault`, until the next `dial`.
  struct Handlers {
    std::function<void()> on_open;
    std::function<void(std::string_view)> on_bytes;
    std::function<void(LineFault)> on_fault;
  };

  Line() = default;
  Line(const Line&) = delete;
  Line& operator=(const Line&) = delete;
  virtual ~Line() = default;

  /// Ends any earlier call, and tries each of the host's addresses in turn.
  virtual void dial(const Address& address, Handlers handlers) = 0;
  virtual void write(std::string_view bytes) = 0;
  virtual void hang_up() = 0;
};

/// A real Line, with a thread of its own. Use it, and hear from it, only on that thread.
class Dialer final : public Line {
 public:
  Dialer();
  /// Runs what was posted, and ends the thread.
  ~Dialer() override;

  /// From any thread: runs the job on the dialer's.
  void post(std::function<void()> job);
  /// From any thread: runs the job on the dialer's ten times a second.
  void beat(std::function<void()> job);

  void dial(const Address& address, Handlers handlers) override;
  void write(std::string_view bytes) override;
  void hang_up() override;

 private:
  struct Loop;
  std::unique_ptr<Loop> loop_;
};

}  // namespace interlace
