#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "common/base/time.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {

/// An accepted socket, whatever it speaks. It lives as long as an operation on it is pending.
class OpenSocket {
 public:
  explicit OpenSocket(std::string address) : address_(std::move(address)) {}
  OpenSocket(const OpenSocket&) = delete;
  OpenSocket& operator=(const OpenSocket&) = delete;
  virtual ~OpenSocket() = default;

  const std::string& address() const { return address_; }
  /// When a visitor last did something. Nothing for a client of the room, which has limits of its own, and
  /// nothing once it is closed.
  virtual std::optional<Time> idle_since() const { return std::nullopt; }
  /// Closes a visitor, and says why if it may be one who understands.
  virtual void dismiss(Reason /*why*/) { close(); }
  virtual void close() = 0;

 private:
  std::string address_;
};

/// All that a listener has accepted. Those that are not in the room, because they are silent so far or speak
/// HTTP, are visitors, and give way to newcomers.
class OpenSockets {
 public:
  void add(const std::shared_ptr<OpenSocket>& socket);
  /// Newcomers must wait in the system's queue.
  bool full();
  /// Dismisses one visitor that has been idle since this time, if there is one: the idlest from the address
  /// that has the most.
  void shed_visitor(Time idle_since);
  void dismiss_visitors(Reason why);
  void close_all();

 private:
  std::vector<std::shared_ptr<OpenSocket>> visitors() const;

  std::vector<std::weak_ptr<OpenSocket>> sockets_;
};

}  // namespace interlace
