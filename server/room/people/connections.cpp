#include "server/room/people/connections.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

namespace {

constexpr std::size_t max_connections = 256;
constexpr Duration hello_deadline = 60s;

}  // namespace

Client& Connections::add(std::string address, Time now) {
  const ConnectionId id = ++last_id_;
  return clients_[id] = {.id = id, .address = std::move(address), .connected = now, .last_heard = now};
}

Client* Connections::find(ConnectionId id) {
  const auto found = clients_.find(id);
  return found != clients_.end() ? &found->second : nullptr;
}

std::vector<ConnectionId> Connections::ids() const {
  const auto keys = clients_ | std::views::keys;
  return {keys.begin(), keys.end()};
}

std::optional<Connections::Excess> Connections::excess_after(const Client& newcomer) const {
  const auto all = clients_ | std::views::values;
  const int most = config_->max_per_address;
  if (most > 0 && std::ranges::count(all, newcomer.address, &Client::address) > most)
    return Excess{newcomer.id, error_for("address_full", {std::to_string(most)})};
  if (clients_.size() <= max_connections) return std::nullopt;
  // The oldest that has not said hello, which at worst is the newcomer.
  const auto silent =
      std::ranges::find_if(all, [](const Client& it) { return !it.welcomed() && !it.is_owner; });
  return Excess{(*silent).id, error_for("server_full")};
}

std::optional<Error> Connections::overdue(const Client& client, Time now) const {
  if (!client.welcomed() && now - client.connected >= hello_deadline) return error_for("no_hello");
  if (client.has_pinged && !client.is_owner && now - client.last_heard >= config_->timeout)
    return error_for("silent");
  return std::nullopt;
}

}  // namespace interlace
