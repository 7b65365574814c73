#include "server/room/room.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

namespace {

constexpr Duration sweep_interval = 200ms;
constexpr std::size_t max_held_messages = 40;

Error protocol_mismatch(int theirs) {
  const std::vector versions{std::to_string(protocol_version), std::to_string(theirs)};
  return theirs > protocol_version ? error_for("older_server", versions)
                                   : error_for("older_client", versions);
}

}  // namespace

Room::Room(RoomConfig config, RandomSource random) : config_(std::move(config)), random_(std::move(random)) {
  info_.id = fmt::format("{:016x}", random_());
  info_.name = config_.name;
  info_.password = !config_.password.empty();
  // In a window the people sit first, so that their lanes follow the keyboard from the left.
  if (!config_.embedded) rounds_.seat_configured_bots();
  rounds_.settle();
}

void Room::advance(Time now) {
  now_ = std::max(now_, now);
  attendance_.advance(now_);
  rounds_.advance(now_);
  if (!rounds_.is_settled()) settle();
  if (now_ >= next_sweep_) sweep();
}

std::optional<Time> Room::next_wake() const {
  const bool has_deadlines = !connections_.empty() || !parties_.empty();
  return earlier(rounds_.next_wake(), has_deadlines ? std::optional{next_sweep_} : std::nullopt);
}

ConnectionId Room::connect(std::string address) {
  const Client& client = connections_.add(std::move(address), now_);
  const ConnectionId id = client.id;
  if (auto excess = connections_.excess_after(client)) attendance_.drop(excess->id, std::move(excess->error));
  return id;
}

ConnectionId Room::connect_owner() {
  Client& client = connections_.add({}, now_);
  client.is_owner = true;
  return client.id;
}

void Room::receive(ConnectionId id, const ClientMessage& message) {
  Client* client = connections_.find(id);
  if (client == nullptr) return;
  client->last_heard = now_;
  client->welcomed() ? requests_.serve(*client, message, now_) : greet(*client, message);
  // An action has no consequence for the room unless it ends the round, and settling looks at every party.
  if (!std::holds_alternative<Play>(message) || !rounds_.is_settled()) settle();
}

void Room::receive_garbled(ConnectionId id, const std::string& cause) {
  Client* client = connections_.find(id);
  if (client == nullptr) return;
  client->last_heard = now_;
  const Error error = error_for("garbled", {cause});
  client->welcomed() ? requests_.refuse(*client, error, now_) : attendance_.drop(id, error);
}

void Room::receive_fragment(ConnectionId id) {
  if (Client* client = connections_.find(id)) client->last_heard = now_;
}

void Room::receive_too_long(ConnectionId id) {
  if (connections_.find(id) == nullptr) return;
  attendance_.drop(id, error_for("long_line"));
  settle();
}

void Room::disconnect(ConnectionId id) {
  if (connections_.find(id) == nullptr) return;
  attendance_.forget(id);
  settle();
}

void Room::play_for_bot(const Play& play) {
  Roster& roster = rounds_.roster();
  if (!roster.contains(play.seat) || !roster[play.seat].bot) return;
  if (play.seq) roster[play.seat].ack = *play.seq;
  rounds_.act(play);
  if (!rounds_.is_settled()) settle();
}

void Room::show_scores(const HighScores& scores, bool of_latest_round) {
  if (of_latest_round && rounds_.phase() == Phase::over) scores_ = scores;
  for (const Party& party : parties_.all()) {
    if (party.client) output_.send(*party.client, scores);
  }
}

void Room::offer(std::shared_ptr<const KeptRound> round, bool is_latest_round) {
  recaps_.offer(std::move(round), is_latest_round && rounds_.phase() == Phase::over);
}

void Room::pause_after_sleep() {
  // With nobody there to go on, a pause would last for ever.
  if (rounds_.phase() != Phase::playing || rounds_.paused() || !rounds_.roster().has_person()) return;
  output_.log.emplace_back("this machine was asleep, so the round is paused");
  rounds_.set_paused(true, std::nullopt);
}

void Room::shut_down() {
  rounds_.shut_down();
  parties_.clear();
  for (const ConnectionId id : connections_.ids()) {
    // So that the last state that anyone sees is the one that the recording ends on.
    if (connections_.find(id)->welcomed() && rounds_.phase() == Phase::playing)
      output_.replies.push_back({id, ShowState{}});
    attendance_.drop(id, error_for("shutdown"));
  }
}

void Room::announce_at(std::uint16_t port, std::optional<std::string> address,
                       std::vector<std::string> urls) {
  info_.port = port;
  info_.address = std::move(address);
  attendance_.advertise(std::move(urls));
}

View Room::view() const {
  View view = rounds_.view();
  const Party* host = authority_.host();
  if (host != nullptr && !host->seats.empty()) view.host = std::ranges::min(host->seats);
  view.host_only = authority_.host_only();
  view.pause_locked = authority_.pause_locked();
  return view;
}

ServerInfo Room::info() const {
  ServerInfo info = info_;
  info.players = rounds_.roster().size();
  info.phase = rounds_.phase();
  return info;
}

RoomOutput Room::take_output() {
  return std::exchange(output_, {});
}

void Room::greet(Client& client, const ClientMessage& message) {
  const auto* hello = std::get_if<Hello>(&message);
  if (!client.held.empty()) {
    if (client.held.size() < max_held_messages) client.held.push_back(message);
  } else if (std::holds_alternative<Discover>(message)) {
    output_.send(client.id, info());
    attendance_.forget(client.id);
  } else if (hello == nullptr) {
    attendance_.drop(client.id, error_for("hello_first"));
  } else if (hello->protocol != protocol_version) {
    attendance_.drop(client.id, protocol_mismatch(hello->protocol));
  } else {
    client.held.push_back(message);
    try_held_hello(client);
  }
}

void Room::try_held_hello(Client& client) {
  if (!attendance_.may_greet(client, std::get<Hello>(client.held.front()))) return;
  const ConnectionId id = client.id;
  const std::vector<ClientMessage> held = std::exchange(client.held, {});
  if (!attendance_.greet(client, std::get<Hello>(held.front()))) return;
  settle();
  if (scores_) output_.send(id, *scores_);
  recaps_.greet(id);
  for (const ClientMessage& message : held | std::views::drop(1)) receive(id, message);
}

void Room::sweep() {
  next_sweep_ = now_ + sweep_interval;
  attendance_.let_absent_go();
  for (const ConnectionId id : connections_.ids()) {
    // Letting one client in may have closed another.
    Client* client = connections_.find(id);
    if (client == nullptr) continue;
    if (auto error = connections_.overdue(*client, now_)) {
      attendance_.drop(id, std::move(*error));
    } else if (!client->held.empty()) {
      try_held_hello(*client);
    }
  }
  settle();
}

/// Draws the consequences of whatever has just happened.
void Room::settle() {
  rounds_.settle();
  if (rounds_.phase() == Phase::lobby) attendance_.let_absent_go();
  if (rounds_.phase() != Phase::over) scores_.reset();
  authority_.settle();
  attendance_.advise_upgrades();
  recaps_.settle(rounds_.phase(), now_);
}

}  // namespace interlace
