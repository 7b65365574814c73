#pragma once

#include <atomic>
#include <optional>

#include "client/desktop/net/inbox.hpp"
#include "client/desktop/net/visit.hpp"
#include "client/desktop/net/window_slot.hpp"

namespace interlace {

/// A Visit over real sockets. It has its own thread, so it pings even while the window is stuck.
class RemoteLink final : public Link {
 public:
  RemoteLink(const Address& address, Hello hello, std::optional<WindowSlot> slot = std::nullopt);
  ~RemoteLink() override;

  void send(ClientMessage message) override;
  std::vector<News> take_news() override { return inbox_.take(); }
  std::vector<Address> join_addresses() const override;

 private:
  // On the dialers' threads.
  void hear(News news);
  void ask_where_it_listens();

  Address address_;
  std::optional<WindowSlot> slot_;
  Inbox inbox_;
  std::atomic<bool> listens_everywhere_ = false;
  std::optional<Dialer> inquirer_;
  std::optional<Dialer> dialer_;
  Visit visit_;
};

}  // namespace interlace
