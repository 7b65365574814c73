#pragma once

#include <optional>

#include "client/link/link.hpp"
#include "client/link/visit.hpp"

namespace interlace {

/// A Visit over real sockets. It has its own thread, so it pings even while the window is stuck.
class RemoteLink final : public Link {
 public:
  RemoteLink(const Address& address, Hello hello);
  ~RemoteLink() override;

  void send(ClientMessage message) override;
  std::vector<News> take_news() override { return inbox_.take(); }
  std::vector<Address> join_addresses() const override;

 private:
  Address address_;
  Inbox inbox_;
  std::optional<Dialer> dialer_;
  Visit visit_;
};

}  // namespace interlace
