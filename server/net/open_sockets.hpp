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
  /// When a visitor last did something. Nothing while it is in the room, which has limits of its own, and
  /// nothing once it is closed.
  virtual std::optional<Time> idle_since() const { return std::nullopt; }
  /// Closes a visitor, and says why if it may be one who understands.
  virtual void dismiss(Reason /*why*/) { close(); }
  virtual void close() = 0;

 private:
  std::string address_;
};

/// All that a listener has accepted. Those that are not in the room, because they are silent so far, speak
/// HTTP or have been told to go, are visitors. They give way to newcomers: first the idlest from the address
/// that has the most.
class OpenSockets {
 public:
  void add(const std::shared_ptr<OpenSocket>& socket);
  /// Dismisses some visitors who have more than their share, or else one who is idle. False if there are
  /// none.
  bool free_descriptors(Time now);
  void dismiss_visitors(Reason why);
  void close_all();

 private:
  struct Visitor {
    std::shared_ptr<OpenSocket> socket;
    Time idle_since;
    std::size_t rank = 0;  // among those of its address, from 1 for the least idle
  };

  /// In the order in which they give way.
  std::vector<Visitor> visitors() const;

  std::vector<std::weak_ptr<OpenSocket>> sockets_;
  std::size_t newcomers_ = 0;
};

}  // namespace interlace
