#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <utility>

#include "common/base/text.hpp"
#include "server/room/room.hpp"

namespace interlace {

void Room::serve(Client& client, const ClientMessage& message) {
  // A seat's actions have a limit of their own, and nobody is kept from leaving.
  const auto* play = std::get_if<Play>(&message);
  const bool exempt = (play != nullptr && owns(client, play->seat)) || std::holds_alternative<Bye>(message);
  if (exempt || within_rate(client, client.lines)) {
    std::visit([&](const auto& request) { handle(client, request); }, message);
  }
}

void Room::handle(Client& client, const Hello& /*hello*/) {
  refuse(client, error_code::bad_message, "This connection has said hello already.");
}

void Room::handle(Client& client, const Discover& /*discover*/) {
  refuse(client, error_code::bad_message, "Send discover in place of hello, on a connection of its own.");
}

void Room::handle(Client& client, const Start& /*start*/) {
  if (require_control(client) && !round_ && roster_.size() > 0) start_round();
}

void Room::handle(Client& client, const Reset& /*reset*/) {
  if (require_control(client) && round_ && (phase() == Phase::over || host_ == client.id)) return_to_lobby();
}

void Room::handle(Client& client, const Play& play) {
  if (!require_own(client, play.seat)) return;
  Occupant& occupant = roster_[play.seat];
  if (play.seq) occupant.ack = *play.seq;
  if (within_rate(client, occupant.actions)) act(play);
  output_.replies.push_back({client.id, ShowState{}});
}

void Room::handle(Client& client, const Ping& ping) {
  client.has_pinged = true;
  send(client.id, Pong{ping.id});
}

void Room::handle(Client& client, const Bye& /*bye*/) {
  output_.log.push_back(fmt::format("\"{}\" leaves", name_of(client)));
  dissolve(client.token);
  forget(client.id);
}

void Room::handle(Client& client, const Say& say) {
  const Party& party = parties_.at(client.token);
  const bool muted = party.muted || (party.seats.empty() && spectators_muted_ && host_ != client.id);
  if (!require(client, !muted, "The host has muted you.")) return;
  const Chat chat{name_of(client), printable(say.text),
                  party.seats.empty() ? std::nullopt : std::optional{party.seats.front()}};
  if (chat.text.empty()) {
    refuse(client, error_code::bad_message, "The text has nothing but control characters.");
    return;
  }
  for (const Client& listener : clients_ | std::views::values) {
    if (listener.welcomed()) send(listener.id, chat);
  }
}

void Room::handle(Client& client, const Pause& pause) {
  if (require_control(client) && phase() == Phase::playing) set_paused(pause.paused, name_of(client));
}

void Room::handle(Client& client, const Configure& configure) {
  if (!require_host(client) || !require(client, !round_, "The rules can change only in the lobby.")) return;
  if (configure.fault) {
    refuse(client, error_code::bad_rules, fmt::format("The rules are unchanged: {}", *configure.fault));
  } else {
    config_.rules = changed(config_.rules, configure.rules);
  }
}

void Room::handle(Client& client, const Kick& kick) {
  if (!require_host(client) ||
      !require(client, roster_.contains(kick.seat.value_or(-1)), "That seat is free."))
    return;
  const auto token = token_of(kick.seat.value_or(-1));
  if (!token) {
    free_seat(kick.seat.value_or(-1));
    return;
  }
  if (!require(client, !client.is_owner || *token != client.token, "The host cannot kick itself.")) return;
  const Party party = parties_.at(*token);
  output_.log.push_back(
      fmt::format("\"{}\" is {}", roster_[kick.seat.value_or(-1)].name, kick.ban ? "banned" : "kicked"));
  if (kick.ban) admission_.ban(party.address);
  dissolve(*token);
  if (party.client) {
    drop(*party.client, error_code::kicked,
         kick.ban ? "The host has banned you." : "The host has removed you.");
  }
}

void Room::handle(Client& client, const Mute& mute) {
  if (!require_host(client)) return;
  if (!mute.seat) {
    spectators_muted_ = mute.muted;
    return;
  }
  const auto token = token_of(*mute.seat);
  if (!require(client, token.has_value(), "No person has that seat.") || !token) return;
  Party& party = parties_.at(*token);
  party.muted = mute.muted;
  for (const Seat seat : party.seats) roster_[seat].muted = mute.muted;
}

void Room::handle(Client& client, const Ready& ready) {
  if (require_own(client, ready.seat) && !round_) roster_[ready.seat].ready = ready.ready;
}

void Room::handle(Client& client, const Sit& sit) {
  Party& party = parties_.at(client.token);
  if (!require(client, party.seats.size() < max_seats_per_client, "A connection may have 8 seats at most.") ||
      !require_free_seat(client)) {
    return;
  }
  // Or a spectator could sit down and take the host's place.
  if (party.seats.empty() && !client.is_admin) client.arrival = ++last_number_;
  party.seats.push_back(seat_player(sit.name));
  roster_[party.seats.back()].muted = party.muted;
  send(client.id, Seated{party.seats});
}

void Room::handle(Client& client, const Stand& stand) {
  if (!require_own(client, stand.seat)) return;
  Party& party = parties_.at(client.token);
  std::erase(party.seats, stand.seat);
  free_seat(stand.seat);
  send(client.id, Seated{party.seats});
}

void Room::handle(Client& client, const Rename& rename) {
  if (require_own(client, rename.seat) && require(client, !round_, "Names can change only in the lobby.") &&
      require(client, !roster_[rename.seat].muted, "The host has muted you.")) {
    roster_.rename(rename.seat, rename.name);
  }
}

void Room::handle(Client& client, const AddBot& add) {
  if (require_host(client) && require_free_seat(client)) seat_player({}, add.strength);
}

bool Room::within_rate(Client& client, RateLimit& limit) {
  if (client.is_owner || limit.allow(now_)) return true;
  if (client.rate_errors.allow(now_))
    refuse(client, error_code::rate, "Too many messages; the excess does nothing.");
  return false;
}

bool Room::owns(const Client& client, Seat seat) const {
  const std::vector<Seat>& seats = parties_.at(client.token).seats;
  return std::ranges::find(seats, seat) != seats.end();
}

bool Room::require(const Client& client, bool allowed, std::string_view why) {
  if (!allowed) refuse(client, error_code::not_allowed, std::string{why});
  return allowed;
}

bool Room::require_host(const Client& client) {
  return require(client, host_ == client.id, "Only the host may do that.");
}

bool Room::require_control(const Client& client) {
  if (config_.host_only || host_ == client.id) return require_host(client);
  return require(client, !parties_.at(client.token).seats.empty(), "A spectator may not do that.");
}

bool Room::require_own(const Client& client, Seat seat) {
  return require(client, owns(client, seat), "That seat is not yours.");
}

bool Room::require_free_seat(const Client& client) {
  return require(client, roster_.size() < config_.max_players, "Every seat is taken.");
}

void Room::refuse(const Client& client, std::string_view code, std::string message) {
  send(client.id, Error{std::string{code}, std::move(message), false});
}

}  // namespace interlace
