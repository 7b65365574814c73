#include "server/room/people/attendance.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

Attendance::Attendance(const RoomConfig& config, RandomSource& random, Connections& connections,
                       Parties& parties, Authority& authority, RoundCycle& rounds, RoomOutput& output)
    : config_(&config),
      random_(&random),
      connections_(&connections),
      parties_(&parties),
      authority_(&authority),
      rounds_(&rounds),
      output_(&output),
      admission_(config.password, config.admin_password) {}

bool Attendance::may_greet(const Client& client, const Hello& hello) const {
  return admission_.may_check(hello, client.address, now_);
}

bool Attendance::greet(Client& client, const Hello& hello) {
  if (auto refusal = refusal_of(client, hello)) {
    drop(client.id, std::move(*refusal));
    return false;
  }
  Party* earlier = earlier_party(hello);
  const bool sits_out =
      earlier == nullptr && !hello.players.empty() && authority_->has_played({client.address, hello.id});
  if (earlier != nullptr) resume_party(*earlier, hello);
  Party& party = earlier != nullptr ? *earlier : open_party(client, hello, sits_out);
  party.client = client.id;
  party.identity.address = client.address;
  party.is_admin = hello.admin.has_value();
  party.told_to_upgrade = false;
  client.token = party.token;
  if (party.is_admin && earlier == nullptr) authority_->note_admin();
  if (client.is_owner) rounds_->seat_configured_bots();

  output_->send(client.id,
                Welcome{protocol_version, config_->name, party.seats, party.token, all_features(), urls_});
  output_->replies.push_back({client.id, ShowState{}});
  output_->log.push_back(fmt::format("\"{}\" {} from {}", name_of(party, rounds_->roster()),
                                     earlier != nullptr ? "is back" : "joins",
                                     client.is_owner ? "this window" : client.address));
  authority_->update_host();
  if (sits_out) output_->send(client.id, notice_for("sit_out"));
  return true;
}

Seat Attendance::seat(Party& party, const std::string& name, bool sits_out) {
  return party.seats.emplace_back(rounds_->seat(
      {.name = name, .identity = party.identity, .features = party.features, .sits_out = sits_out}));
}

void Attendance::drop(ConnectionId id, Error error) {
  error.fatal = true;
  output_->send(id, std::move(error));
  forget(id);
}

void Attendance::forget(ConnectionId id) {
  const Client client = connections_->remove(id);
  output_->replies.push_back({id, HangUp{}});
  Party* party = parties_->find(client.token);
  if (party == nullptr || party->client != id) return;
  output_->log.push_back(fmt::format("\"{}\" has lost the connection", name_of(*party, rounds_->roster())));
  party->client.reset();
  party->expires = now_ + config_->grace.value_or(60s);
  if (may_keep_seats(*party)) {
    rounds_->send_away(party->seats);
  } else {
    dissolve(*party);
  }
}

void Attendance::dissolve(Party& party) {
  authority_->note_departure(party);
  rounds_->unseat(party.seats);
  parties_->remove(party);
}

void Attendance::let_absent_go() {
  admission_.forget_old_guesses(now_);
  // A client that has no id is of release 1, where nobody is away in the lobby.
  const auto is_gone = [&](const Party& it) {
    return !it.client && (now_ >= it.expires || (!it.identity.id && rounds_->phase() == Phase::lobby));
  };
  while (Party* party = parties_->find_if(is_gone)) dissolve(*party);
}

void Attendance::advise_upgrades() {
  for (Party& party : parties_->all()) {
    if (!party.client) continue;
    const bool lacks = !rounds_->can_play_with(party.features);
    if (!std::exchange(party.told_to_upgrade, lacks) && lacks)
      output_->send(*party.client, notice_for("upgrade"));
  }
}

std::optional<Error> Attendance::refusal_of(const Client& client, const Hello& hello) {
  if (client.is_owner) return std::nullopt;
  const Party* earlier = earlier_party(hello);
  // A ban voids its target's token, so one that still works is a neighbour's.
  if (earlier == nullptr && !hello.admin && authority_->is_banned({client.address, hello.id}))
    return error_for("address_banned");
  if (auto fault = admission_.check(hello, client.address, now_)) {
    output_->log.push_back(fmt::format("{} was refused for its password", client.address));
    return fault;
  }
  if (earlier != nullptr) return std::nullopt;
  if (hello.resume) return error_for("seats_expired");
  if (!hello.players.empty()) release_kept_seats(client.address);
  if (std::ssize(hello.players) <= rounds_->free_seats()) return std::nullopt;
  return error_for("too_few_seats",
                   {std::to_string(hello.players.size()), std::to_string(rounds_->free_seats())});
}

Party* Attendance::earlier_party(const Hello& hello) {
  if (hello.resume) return parties_->find(*hello.resume);
  if (!hello.id || hello.players.empty()) return nullptr;
  return parties_->find_if([&](const Party& it) { return !it.client && it.identity.id == hello.id; });
}

Party& Attendance::open_party(const Client& client, const Hello& hello, bool sits_out) {
  std::string token = fmt::format("{:016x}", (*random_)());
  token += fmt::format("{:016x}", (*random_)());
  Party& party = parties_->add(token);
  party.identity = {client.address, hello.id};
  party.features = client.is_owner ? all_features() : hello.features;
  party.is_owner = client.is_owner;
  party.is_admin = hello.admin.has_value();
  authority_->note_arrival(party);
  for (const std::string& name : hello.players) seat(party, name, sits_out);
  if (party.seats.empty()) parties_->name_spectator(party);
  return party;
}

void Attendance::resume_party(Party& party, const Hello& hello) {
  if (const auto replaced = std::exchange(party.client, std::nullopt)) drop(*replaced, error_for("replaced"));
  // A phone breaks its connection whenever it is locked, and should not lose the host's role by that.
  if (!party.identity.id || hello.admin) party.arrival = parties_->next_number();
  party.features = hello.features;
  rounds_->bring_back(party.seats, party.features);
}

/// Kept seats count towards an address's limit. The latest kept go first, so that someone who joins and
/// drops over and over displaces only their own.
void Attendance::release_kept_seats(const std::string& address) {
  if (config_->max_per_address == 0) return;
  int seated = 0;
  Party* latest = nullptr;
  for (Party& party : parties_->all()) {
    if (party.identity.address != address || party.seats.empty()) continue;
    ++seated;
    if (!party.client && (latest == nullptr || party.expires > latest->expires)) latest = &party;
  }
  if (seated >= config_->max_per_address && latest != nullptr) dissolve(*latest);
}

bool Attendance::may_keep_seats(const Party& party) const {
  if (party.seats.empty() || config_->grace == Duration::zero()) return false;
  std::int64_t kept = 0;
  for (const Party& other : parties_->all()) {
    if (!other.client && other.identity.address == party.identity.address) kept += std::ssize(other.seats);
  }
  return config_->max_per_address == 0 || kept <= std::max(config_->max_per_address, max_seats_per_client);
}

}  // namespace interlace
