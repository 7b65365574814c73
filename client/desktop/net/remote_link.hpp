#pragma once

#include <optional>

#include "client/desktop/net/resuming_client.hpp"
#include "client/model/link.hpp"

namespace interlace {

/// A ResumingClient over real sockets. It has its own thread, so it pings even while the window is stuck.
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
  ResumingClient client_;
};

}  // namespace interlace
