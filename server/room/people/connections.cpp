#include "server/room/people/connections.hpp"

#include <algorithm>
#include <ranges>
#include <string_view>
#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

namespace {

constexpr std::size_t max_connections = 256;
constexpr std::size_t max_hall_connections = 2 * std::size_t{max_hall_players};
constexpr Duration hello_deadline = 60s;

}  // namespace

ConnectionState& Connections::add(std::string address, Time now) {
  const ConnectionId id = ++last_id_;
  ++config_->counts->connections[address];
  return states_[id] = {.id = id, .address = std::move(address), .connected = now, .last_heard = now};
}

ConnectionState Connections::remove(ConnectionId id) {
  ConnectionState state = std::move(states_.extract(id).mapped());
  auto& counts = config_->counts->connections;
  if (--counts[state.address] == 0) counts.erase(state.address);
  return state;
}

ConnectionState* Connections::find(ConnectionId id) {
  const auto found = states_.find(id);
  return found != states_.end() ? &found->second : nullptr;
}

std::vector<ConnectionId> Connections::ids() const {
  const auto keys = states_ | std::views::keys;
  return {keys.begin(), keys.end()};
}

std::optional<Connections::Excess> Connections::excess_after(const ConnectionState& newcomer,
                                                             bool is_hall) const {
  const auto all = states_ | std::views::values;
  const int most = config_->max_per_address;
  if (most > 0 && config_->counts->connections.at(newcomer.address) > most)
    return Excess{newcomer.id, error_for("address_full", {std::to_string(most)})};
  if (states_.size() <= (is_hall ? max_hall_connections : max_connections)) return std::nullopt;
  // Of those that have not said hello, the oldest from the address that has most. At worst it is the
  // newcomer.
  auto silent =
      all | std::views::filter([](const ConnectionState& it) { return !it.welcomed() && !it.is_owner; });
  std::map<std::string_view, int> held;
  for (const ConnectionState& state : silent) ++held[state.address];
  const auto first =
      std::ranges::max_element(silent, {}, [&](const ConnectionState& it) { return held[it.address]; });
  return Excess{(*first).id, error_for("server_full")};
}

std::optional<Error> Connections::overdue(const ConnectionState& state, Time now) const {
  if (!state.welcomed() && now - state.connected >= hello_deadline) return error_for("no_hello");
  if (state.has_pinged && !state.is_owner && now - state.last_heard >= config_->timeout)
    return error_for("silent");
  return std::nullopt;
}

}  // namespace interlace
