#include "server/room/host_requests.hpp"

#include <fmt/format.h>

#include <utility>

#include "proto/wire/reasons.hpp"

namespace interlace {

HostRequests::HostRequests(Parties& parties, Attendance& attendance, Authority& authority, RoundCycle& rounds,
                           RoomOutput& output)
    : parties_(&parties),
      attendance_(&attendance),
      authority_(&authority),
      rounds_(&rounds),
      output_(&output) {}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const Configure& configure) {
  if (rounds_->phase() != Phase::lobby) return error_for("rules_in_lobby");
  if (configure.fault) return error_for("rules_refused", {*configure.fault});
  rounds_->configure(configure.rules);
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& host, const Kick& kick) {
  Party* party = kick.seat ? parties_->with_seat(*kick.seat) : parties_->spectator(kick.person.value_or(0));
  if (party == nullptr) {
    if (!kick.seat) return error_for("no_spectator");
    if (!rounds_->roster().contains(*kick.seat)) return error_for("seat_free");
    // One who has left is still listed during the results, and leaving must be no way round a ban.
    if (const Occupant& listed = rounds_->roster()[*kick.seat]; kick.ban && !listed.bot)
      ban({.identity = listed.identity});
    rounds_->unseat({*kick.seat});
    return std::nullopt;
  }
  if (party->is_owner) return party == &host ? error_for("kick_self") : error_for("runs_server");
  output_->log.push_back(
      fmt::format("\"{}\" is {}", name_of(*party, rounds_->roster()), kick.ban ? "banned" : "kicked"));
  const Party gone = *party;
  expel(*party, kick.ban ? error_for("banned") : error_for("removed"));
  if (kick.ban) ban(gone);
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const Mute& mute) {
  if (!mute.seat && !mute.person) {
    authority_->mute_spectators(mute.muted);
    return std::nullopt;
  }
  Party* party = mute.seat ? parties_->with_seat(*mute.seat) : parties_->spectator(*mute.person);
  if (party == nullptr) return mute.seat ? error_for("no_person") : error_for("no_spectator");
  if (party->is_owner && mute.muted) return error_for("runs_server");
  authority_->set_muted(*party, mute.muted);
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const AddBot& add) {
  if (rounds_->free_seats() == 0) return error_for("seats_taken");
  rounds_->seat({.bot = add.strength});
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const End& /*end*/) {
  rounds_->end();
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const SetHost& set) {
  const Party* party = parties_->with_seat(set.seat.value_or(0));
  if (party == nullptr) return error_for("no_person");
  if (!party->client) return error_for("not_connected");
  output_->log.push_back(fmt::format("\"{}\" is made the host", name_of(*party, rounds_->roster())));
  authority_->appoint(*party);
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const SetHostOnly& set) {
  if (rounds_->phase() != Phase::lobby) return error_for("rules_in_lobby");
  authority_->set_host_only(set.host_only);
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const SetHandicap& set) {
  if (!rounds_->roster().contains(set.seat)) return error_for("seat_free");
  if (rounds_->phase() != Phase::lobby) return error_for("rules_in_lobby");
  rounds_->roster()[set.seat].handicap = set.handicap;
  return std::nullopt;
}

std::optional<Error> HostRequests::handle(const Party& /*host*/, const SetCup& set) {
  if (rounds_->phase() != Phase::lobby) return error_for("rules_in_lobby");
  if (!rounds_->choose_cup(set)) return error_for("cup_too_short");
  return std::nullopt;
}

void HostRequests::expel(Party& party, Error error) {
  const std::optional<ConnectionId> client = party.client;
  attendance_->dissolve(party);
  if (client) attendance_->drop(*client, std::move(error));
}

void HostRequests::ban(const Party& gone) {
  const Identity& who = gone.identity;
  authority_->ban(gone);
  // A player at that address may well be someone else, and keeps the seats that they have.
  const auto goes_too = [&](const Party& it) {
    if (it.is_owner || it.is_admin || authority_->is_host(it)) return false;
    return it.identity.has_id_of(who) || (it.seats.empty() && authority_->is_banned(it.identity));
  };
  while (Party* other = parties_->find_if(goes_too)) expel(*other, error_for("address_banned"));
}

}  // namespace interlace
