#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "proto/wire/address.hpp"

namespace interlace {

enum class TransportFault : std::uint8_t { unknown_host, refused, unreachable, broken };

/// The calling end of a TCP connection, without the sockets, so that a test can stand in for it.
class Transport {
 public:
  /// What a transport tells its user. Nothing comes after `hang_up`, or after `on_fault`, until the next
  /// `dial`.
  struct Handlers {
    std::function<void()> on_open;
    std::function<void(std::string_view)> on_bytes;
    std::function<void(TransportFault)> on_fault;
  };

  Transport() = default;
  Transport(const Transport&) = delete;
  Transport& operator=(const Transport&) = delete;
  virtual ~Transport() = default;

  /// Ends any earlier call, and tries each of the host's addresses in turn.
  virtual void dial(const Address& address, Handlers handlers) = 0;
  virtual void write(std::string_view bytes) = 0;
  virtual void hang_up() = 0;
};

/// A real Transport, with a thread of its own. Use it, and hear from it, only on that thread.
class Dialer final : public Transport {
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
