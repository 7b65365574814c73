#include "client/desktop/net/remote_link.hpp"

#include "common/system/platform.hpp"

namespace interlace {

RemoteLink::RemoteLink(const Address& address, Hello hello)
    : address_(address),
      client_(dialer_.emplace(), address, std::move(hello), platform::now,
              [this](News news) { inbox_.put(std::move(news)); }) {
  dialer_->post([this] { client_.begin(); });
  dialer_->beat([this] { client_.beat(); });
}

RemoteLink::~RemoteLink() {
  if (dialer_) dialer_->post([this] { client_.leave(); });
  // Its thread uses the visit, so it must end first.
  dialer_.reset();
}

void RemoteLink::send(ClientMessage message) {
  if (dialer_) dialer_->post([this, message = std::move(message)] { client_.send(message); });
}

std::vector<Address> RemoteLink::join_addresses() const {
  const bool on_this_machine =
      address_.host == "localhost" || address_.host == "::1" || address_.host.starts_with("127.");
  if (on_this_machine) {
    // A projector is often plugged into the server's own machine, and loopback is no use to its audience.
    const auto found = platform::interfaces();
    if (!found.empty()) return {{found.front().address, address_.port}};
  }
  return {address_};
}

}  // namespace interlace
