#pragma once

#include <thread>

#include "client/desktop/net/inbox.hpp"
#include "client/desktop/net/window_slot.hpp"
#include "server/server.hpp"

namespace interlace {

/// A room in this process, on a thread of its own so that a dragged or hidden window never stalls a guest.
/// With `config.listen` that is hosting, and without it hot-seat.
class LocalLink final : public Link {
 public:
  /// The window takes a slot as a guest's does, so that it is known again after a restart. Throws
  /// ListenError.
  LocalLink(ServerConfig config, Hello hello, const std::filesystem::path& slots, Stay stay);
  ~LocalLink() override;

  void send(ClientMessage message) override { server_.post_from_owner(std::move(message)); }
  std::vector<News> take_news() override { return inbox_.take(); }
  std::vector<Address> join_addresses() const override { return server_.join_addresses(); }
  std::vector<std::string> open_to_network() override;

  /// Where `open_to_network` listens. If the port is taken, any other will do.
  ListenConfig later;

 private:
  Inbox inbox_;
  Server server_;
  WindowSlot slot_;
  std::thread thread_;
};

}  // namespace interlace
