#include "server/room/requests.hpp"

#include <fmt/format.h>

#include <concepts>
#include <utility>

#include "common/base/text.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {

Requests::Requests(Parties& parties, Attendance& attendance, Authority& authority, RoundCycle& rounds,
                   RoomOutput& output)
    : parties_(&parties),
      attendance_(&attendance),
      authority_(&authority),
      rounds_(&rounds),
      output_(&output),
      host_requests_(parties, attendance, authority, rounds, output) {}

template <class Request>
std::optional<Error> Requests::carry_out(Party& party, const Request& request) {
  if constexpr (std::same_as<Request, Hello>) {
    return error_for("hello_again");
  } else if constexpr (std::same_as<Request, Discover>) {
    return error_for("late_discover");
  } else if constexpr (std::same_as<Request, Play>) {
    return error_for("not_your_seat");
  } else if constexpr (requires { host_requests_.handle(party, request); }) {
    // Whoever runs the server can take back a role that was handed on.
    const bool reclaims = std::same_as<Request, SetHost> && (party.is_owner || party.is_admin);
    if (!authority_->is_host(party) && !reclaims) return error_for("not_host");
    return host_requests_.handle(party, request);
  } else if constexpr (requires { handle(party, request); }) {
    return handle(party, request);
  } else {
    return error_for("not_host");
  }
}

void Requests::serve(Client& client, const ClientMessage& message, Time now) {
  Party& party = *parties_->find(client.token);
  // A seat's actions have a limit of their own, and nobody is kept from leaving.
  if (const auto* action = std::get_if<Play>(&message); action != nullptr && party.owns(action->seat)) {
    play(client, *action, now);
  } else if (std::holds_alternative<Bye>(message) || within_rate(client, client.lines, now)) {
    const ConnectionId id = client.id;
    client.has_pinged = client.has_pinged || std::holds_alternative<Ping>(message);
    auto refusal = std::visit([&](const auto& request) { return carry_out(party, request); }, message);
    if (refusal) output_->send(id, std::move(*refusal));
  }
}

void Requests::refuse(Client& client, Error error, Time now) {
  if (within_rate(client, client.lines, now)) output_->send(client.id, std::move(error));
}

void Requests::play(Client& client, const Play& play, Time now) {
  Occupant& occupant = rounds_->roster()[play.seat];
  if (play.seq) occupant.ack = *play.seq;
  if (within_rate(client, occupant.actions, now)) rounds_->act(play);
  output_->replies.push_back({client.id, ShowState{}});
}

bool Requests::within_rate(Client& client, RateLimit& limit, Time now) {
  if (client.is_owner || limit.allow(now)) return true;
  if (client.rate_errors.allow(now)) output_->send(client.id, error_for("too_fast"));
  return false;
}

std::optional<Error> Requests::handle(Party& party, const Start& /*start*/) {
  auto bar = authority_->bar_to_control(party);
  if (!bar) rounds_->start();
  return bar;
}

std::optional<Error> Requests::handle(Party& party, const Reset& reset) {
  auto bar = authority_->bar_to_control(party);
  const bool cuts_short = rounds_->phase() == Phase::playing && authority_->is_host(party) && !reset.if_over;
  if (!bar && (rounds_->phase() == Phase::over || cuts_short)) rounds_->return_to_lobby();
  return bar;
}

std::optional<Error> Requests::handle(Party& party, const Pause& pause) {
  return authority_->set_paused(party, pause.paused);
}

std::optional<Error> Requests::handle(Party& party, const Ping& ping) {
  output_->send(*party.client, Pong{ping.id});
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Bye& /*bye*/) {
  const ConnectionId id = *party.client;
  output_->log.push_back(fmt::format("\"{}\" leaves", name_of(party, rounds_->roster())));
  attendance_->dissolve(party);
  attendance_->forget(id);
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Say& say) {
  if (authority_->is_muted(party)) return error_for("muted");
  Chat chat{name_of(party, rounds_->roster()), printable(say.text)};
  if (chat.text.empty()) return error_for("blank_chat");
  party.seats.empty() ? chat.spectator = party.spectator : chat.seat = party.seats.front();
  for (const Party& listener : parties_->all()) {
    if (listener.client) output_->send(*listener.client, chat);
  }
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Ready& ready) {
  if (!party.owns(ready.seat)) return error_for("not_your_seat");
  if (rounds_->phase() != Phase::playing) rounds_->roster()[ready.seat].ready = ready.ready;
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Sit& sit) {
  if (auto bar = authority_->bar_to_sitting(party)) return bar;
  // Or a spectator could sit down and take the host's place.
  if (party.seats.empty() && !party.is_admin) party.arrival = parties_->next_number();
  // A name would let the muted speak.
  attendance_->seat(party, party.muted ? "" : sit.name);
  output_->send(*party.client, Seated{party.seats});
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Stand& stand) {
  if (!party.owns(stand.seat)) return error_for("not_your_seat");
  std::erase(party.seats, stand.seat);
  rounds_->unseat({stand.seat});
  if (party.seats.empty() && party.spectator == 0) parties_->name_spectator(party);
  output_->send(*party.client, Seated{party.seats});
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Rename& rename) {
  if (!party.owns(rename.seat)) return error_for("not_your_seat");
  if (rounds_->phase() != Phase::lobby) return error_for("names_in_lobby");
  if (party.muted) return error_for("muted");
  rounds_->roster().rename(rename.seat, rename.name);
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const SetTeam& set) {
  if (!party.owns(set.seat) && !authority_->is_host(party)) return error_for("not_your_seat");
  if (!rounds_->roster().contains(set.seat)) return error_for("seat_free");
  if (rounds_->phase() != Phase::lobby) return error_for("rules_in_lobby");
  rounds_->roster()[set.seat].team = set.team;
  return std::nullopt;
}

std::optional<Error> Requests::handle(Party& party, const Fetch& fetch) {
  party.fetch = fetch;
  return std::nullopt;
}

}  // namespace interlace
