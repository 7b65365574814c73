#include "client/desktop/net/remote_link.hpp"

#include "common/system/platform.hpp"
#include "proto/wire/client_codec.hpp"

namespace interlace {
namespace {

bool is_this_machine(const Address& address) {
  return address.host == "localhost" || address.host == "::1" || address.host.starts_with("127.");
}

}  // namespace

RemoteLink::RemoteLink(const Address& address, Hello hello, std::optional<WindowSlot> slot)
    : address_(address),
      slot_(std::move(slot)),
      visit_(dialer_.emplace(), address, slot_ ? slot_->introduced(std::move(hello)) : std::move(hello),
             platform::now, [this](News news) { hear(std::move(news)); }) {
  dialer_->post([this] { visit_.begin(); });
  dialer_->beat([this] { visit_.beat(); });
}

RemoteLink::~RemoteLink() {
  if (dialer_) dialer_->post([this] { visit_.leave(); });
  // Its thread uses the visit and the slot, so it must end first.
  dialer_.reset();
  if (slot_) slot_->end_stay(visit_.names());
}

void RemoteLink::send(ClientMessage message) {
  if (dialer_) dialer_->post([this, message = std::move(message)] { visit_.send(message); });
}

std::vector<Address> RemoteLink::join_addresses() const {
  // A projector is often plugged into the server's own machine, and loopback is no use to its audience.
  std::vector<Address> addresses;
  if (listens_everywhere_) {
    for (const platform::Interface& found : platform::interfaces())
      addresses.push_back({found.address, address_.port});
  }
  if (addresses.empty()) addresses.push_back(address_);
  return addresses;
}

void RemoteLink::hear(News news) {
  if (const auto* welcome = std::get_if<Welcome>(std::get_if<ServerMessage>(&news))) {
    if (slot_) slot_->keep(welcome->resume);
    const bool names_loopback = !welcome->urls.empty() && welcome->urls.front().starts_with("http://127.");
    if (is_this_machine(address_) && !names_loopback && !inquirer_) ask_where_it_listens();
  }
  inbox_.put(std::move(news));
}

/// A server's answer to `discover` names an address if it listens on that one alone.
void RemoteLink::ask_where_it_listens() {
  Dialer& inquirer = inquirer_.emplace();
  auto take_answer = [this, lines = LineSplitter{discover_bytes}](std::string_view bytes) mutable {
    if (lines.overflowed()) return;
    lines.feed(bytes);
    while (const auto line = lines.next()) {
      if (const auto info = decode_server_info(*line)) listens_everywhere_ = !info->address;
    }
  };
  inquirer.post([this, &inquirer, take_answer] {
    inquirer.dial(address_, {[&inquirer] { inquirer.write(encode_client(Discover{})); }, take_answer,
                             [](TransportFault /*fault*/) {}});
  });
}

}  // namespace interlace
