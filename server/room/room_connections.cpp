#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "server/room/room.hpp"

namespace interlace {
namespace {

constexpr std::size_t max_connections = 256;
constexpr std::size_t max_held_messages = 40;
constexpr Duration hello_deadline = 60s;

std::string protocol_mismatch(int theirs) {
  return fmt::format("This server speaks protocol {} and the client protocol {}. Upgrade the {}.",
                     protocol_version, theirs, theirs > protocol_version ? "server" : "client");
}

}  // namespace

ClientId Room::connect(std::string address) {
  const ClientId id = add_client(std::move(address));
  make_room_for(id);
  return id;
}

ClientId Room::connect_owner() {
  const ClientId id = add_client({});
  clients_.at(id).is_owner = true;
  return id;
}

void Room::receive(ClientId id, const ClientMessage& message) {
  const auto found = clients_.find(id);
  if (found == clients_.end()) return;
  Client& client = found->second;
  client.last_heard = now_;
  client.welcomed() ? serve(client, message) : greet(client, message);
  // An action has no consequence for the room unless it ends the round, and settling looks at every client.
  if (!std::holds_alternative<Play>(message) || phase() != Phase::playing) settle();
}

void Room::receive_garbled(ClientId id, const std::string& cause) {
  const auto found = clients_.find(id);
  if (found == clients_.end()) return;
  Client& client = found->second;
  client.last_heard = now_;
  const std::string message = fmt::format("That line is no message: {}.", cause);
  if (!client.welcomed()) {
    drop(id, error_code::bad_message, message);
  } else if (within_rate(client, client.lines)) {
    refuse(client, error_code::bad_message, message);
  }
}

void Room::receive_fragment(ClientId id) {
  if (clients_.contains(id)) clients_.at(id).last_heard = now_;
}

void Room::receive_too_long(ClientId id) {
  if (!clients_.contains(id)) return;
  drop(id, error_code::too_long, "A line is longer than 16 KiB.");
  settle();
}

void Room::disconnect(ClientId id) {
  if (!clients_.contains(id)) return;
  forget(id);
  settle();
}

ClientId Room::add_client(std::string address) {
  const ClientId id = ++last_number_;
  clients_[id] = {.id = id, .address = std::move(address), .connected = now_, .last_heard = now_};
  return id;
}

void Room::make_room_for(ClientId id) {
  const auto all = clients_ | std::views::values;
  const auto from_there = std::ranges::count(all, clients_.at(id).address, &Client::address);
  if (config_.max_per_address > 0 && from_there > config_.max_per_address) {
    drop(id, error_code::full,
         fmt::format("This server allows {} connections from one address.", config_.max_per_address));
  } else if (clients_.size() > max_connections) {
    // The oldest that has not said hello, which at worst is the newcomer.
    const auto silent =
        std::ranges::find_if(all, [](const Client& it) { return !it.welcomed() && !it.is_owner; });
    drop((*silent).id, error_code::full, "This server has too many connections.");
  }
}

void Room::greet(Client& client, const ClientMessage& message) {
  const auto* hello = std::get_if<Hello>(&message);
  if (!client.held.empty()) {
    if (client.held.size() < max_held_messages) client.held.push_back(message);
  } else if (std::holds_alternative<Discover>(message)) {
    send(client.id, info());
    forget(client.id);
  } else if (hello == nullptr) {
    drop(client.id, error_code::bad_message, "The first message must be hello.");
  } else if (hello->protocol != protocol_version) {
    drop(client.id, error_code::bad_protocol, protocol_mismatch(hello->protocol));
  } else {
    client.held.push_back(message);
    try_door(client.id);
  }
}

void Room::try_door(ClientId id) {
  Client& client = clients_.at(id);
  if (!admission_.may_check(std::get<Hello>(client.held.front()), client.address, now_)) return;
  const std::vector<ClientMessage> held = std::exchange(client.held, {});
  const auto& hello = std::get<Hello>(held.front());
  if (admission_.is_banned(client.address)) {
    drop(id, error_code::kicked, "The host has banned this address.");
  } else if (auto fault = client.is_owner ? std::nullopt : admission_.check(hello, client.address, now_)) {
    output_.log.push_back(fmt::format("{} was refused for its password", client.address));
    drop(id, error_code::bad_password, std::move(*fault));
  } else {
    welcome(client, hello);
  }
  for (const ClientMessage& message : held | std::views::drop(1)) {
    if (clients_.contains(id)) serve(clients_.at(id), message);
  }
}

void Room::welcome(Client& client, const Hello& hello) {
  if (!(hello.resume ? resume_party(client, *hello.resume) : open_party(client, hello))) return;
  Party& party = parties_.at(client.token);
  party.client = client.id;
  party.address = client.address;
  client.arrival = ++last_number_;
  client.is_admin = hello.admin.has_value();
  if (client.is_owner) seat_configured_bots();
  send(client.id, Welcome{protocol_version, config_.name, party.seats, client.token, all_features(), urls_});
  output_.replies.push_back({client.id, ShowState{}});
  output_.log.push_back(fmt::format("\"{}\" {} from {}", name_of(client), hello.resume ? "is back" : "joins",
                                    client.is_owner ? "this window" : client.address));
  update_host();
  if (scores_) send(client.id, *scores_);
}

bool Room::open_party(Client& client, const Hello& hello) {
  const int free_seats = config_.max_players - roster_.size();
  if (std::ssize(hello.players) > free_seats) {
    drop(client.id, error_code::full,
         fmt::format("This server has too few free seats: {} wanted, {} free.", hello.players.size(),
                     free_seats));
    return false;
  }
  client.token = fmt::format("{:016x}", random_());
  client.token += fmt::format("{:016x}", random_());
  Party& party = parties_[client.token];
  for (const std::string& name : hello.players) party.seats.push_back(seat_player(name));
  return true;
}

bool Room::resume_party(Client& client, const std::string& token) {
  const auto found = parties_.find(token);
  if (found == parties_.end()) {
    drop(client.id, error_code::bad_resume, "Those seats are no longer kept. Join again.");
    return false;
  }
  const Party& party = found->second;
  if (party.client) {
    clients_.at(*party.client).token.clear();
    drop(*party.client, error_code::replaced, "Another connection has taken over these seats.");
  }
  client.token = token;
  for (const Seat seat : party.seats) roster_[seat].ack = 0;
  set_absent(party, false);
  return true;
}

void Room::drop(ClientId id, std::string_view code, std::string message) {
  send(id, Error{std::string{code}, std::move(message), true});
  forget(id);
}

void Room::forget(ClientId id) {
  const Client client = std::move(clients_.extract(id).mapped());
  output_.replies.push_back({id, HangUp{}});
  if (host_ == id) host_.reset();
  if (!parties_.contains(client.token)) return;
  output_.log.push_back(fmt::format("\"{}\" has lost the connection", name_of(client)));
  lose_connection(client.token);
}

void Room::sweep() {
  admission_.forget_old_guesses(now_);
  for (auto next = parties_.begin(); next != parties_.end();) {
    const auto& [token, party] = *next++;
    if (!party.client && now_ >= party.expires) dissolve(std::string{token});
  }
  // Letting one client in may close another, so each is looked up afresh.
  for (auto next = clients_.begin(); next != clients_.end();) {
    const Client& client = next->second;
    const ClientId id = client.id;
    if (!client.welcomed() && now_ - client.connected >= hello_deadline) {
      drop(id, error_code::timeout, "No hello came within 60 seconds.");
    } else if (client.has_pinged && !client.is_owner && now_ - client.last_heard >= config_.timeout) {
      drop(id, error_code::timeout, "The server has heard nothing from this connection for too long.");
    } else if (!client.held.empty()) {
      try_door(id);
    }
    next = clients_.upper_bound(id);
  }
}

}  // namespace interlace
