#include "server/room/people/authority.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "common/game/mode.hpp"
#include "proto/wire/reasons.hpp"

namespace interlace {

namespace {

/// Among all the guests, since a guest with a new id behind a shared address passes for a new guest.
constexpr int most_guest_pauses = 10;

}  // namespace

Authority::Authority(const RoomConfig& config, Parties& parties, RoundCycle& rounds, RoomOutput& output)
    : config_(&config),
      parties_(&parties),
      rounds_(&rounds),
      output_(&output),
      host_only_(config.host_only) {}

bool Authority::pause_locked() const {
  return rounds_->paused() && !host_.empty() && (host_only_ || pauser_ == host_);
}

bool Authority::is_muted(const Party& party) const {
  return party.muted || (party.seats.empty() && spectators_muted_ && !is_host(party));
}

bool Authority::has_played(const Identity& who) {
  if (!round_has_winners()) return false;
  for (const Party& party : parties_->all()) {
    if (!party.had_seat) continue;
    if (party.identity.has_id_of(who)) return true;
    // Two ids at one address are two people, and so are two connections where the address is a shared one.
    if (party.identity.address == who.address && !(party.identity.id && who.id) && is_alone_at_address(party))
      return true;
    const bool plays = std::ranges::any_of(party.seats, [&](Seat seat) { return rounds_->is_in_play(seat); });
    if (!plays && !played_.covers(party.identity)) played_.add(party, *parties_);
  }
  return played_.covers(who);
}

std::optional<Error> Authority::bar_to_control(const Party& party) const {
  if (is_host(party)) return std::nullopt;
  if (host_only_) return error_for("not_host");
  return party.seats.empty() ? std::optional{error_for("not_seated")} : std::nullopt;
}

std::optional<Error> Authority::bar_to_sitting(const Party& party) {
  if (party.seats.size() >= max_seats_per_client) return error_for("too_many_seats");
  if (rounds_->free_seats() == 0) return error_for("seats_taken");
  if (!is_host(party) && is_banned(party.identity)) return error_for("no_seat_when_banned");
  return has_played(party.identity) || (party.had_seat && round_has_winners())
             ? std::optional{error_for("had_seat")}
             : std::nullopt;
}

std::optional<Error> Authority::set_paused(Party& party, bool paused) {
  // With no host, nobody else could end a pause.
  const bool rescues = !paused && host_.empty() && !party.seats.empty() && rounds_->paused();
  if (auto bar = rescues ? std::nullopt : bar_to_control(party)) return bar;
  const bool takes_over = paused && is_host(party) && !pause_locked();
  if (rounds_->phase() != Phase::playing || (paused == rounds_->paused() && !takes_over)) return std::nullopt;
  if (!is_host(party)) {
    if (pause_locked()) return error_for("pause_locked");
    if (paused && pauses_left(party) == 0) return error_for("pauses_spent");
    if (paused) {
      ++party.pauses_made;
      pauses_.add(party, *parties_);
    }
  }
  const std::string name = name_of(party, rounds_->roster());
  output_->log.push_back(fmt::format("\"{}\" {}", name, paused ? "pauses" : "resumes"));
  pauser_ = paused ? party.token : "";
  rounds_->set_paused(paused, name);
  return std::nullopt;
}

void Authority::set_muted(Party& party, bool muted) {
  if (std::exchange(party.muted, muted) == muted) return;
  muted ? muted_.add(party, *parties_) : muted_.forgive(party.identity);
  for (Party& other : parties_->all()) {
    if (other.identity.has_id_of(party.identity)) other.muted = muted;
  }
}

void Authority::note_arrival(Party& party) {
  party.muted = !party.is_owner && !party.is_admin && muted_.covers(party.identity);
  party.pauses_made = pauses_.count(party.identity);
}

void Authority::note_departure(const Party& party) {
  if (party.had_seat && !played_.covers(party.identity)) played_.add(party, *parties_);
  // Forgiving a neighbour may have taken the mark away.
  if (party.muted && !muted_.covers(party.identity)) muted_.add(party, *parties_);
}

void Authority::update_host() {
  const Party* host = choose_host();
  host_ = host != nullptr ? host->token : "";
  const auto before = std::exchange(told_host_, host != nullptr ? host->client : std::nullopt);
  if (before == told_host_) return;
  if (before) output_->send(*before, Role{false});
  if (told_host_) output_->send(*told_host_, Role{true});
  told_spectators_ = {};
}

void Authority::settle() {
  update_host();
  end_deserted_pause();
  const bool playing = rounds_->phase() == Phase::playing;
  if (!playing) {
    played_.clear();
    pauses_.clear();
  }
  for (Party& party : parties_->all()) {
    if (!playing) {
      party.had_seat = false;
      party.pauses_made = 0;
    }
    for (const Seat seat : party.seats) {
      party.had_seat = party.had_seat || (playing && rounds_->is_in_round(seat));
      rounds_->roster()[seat].muted = party.muted;
      rounds_->roster()[seat].pauses_left = is_host(party) ? pauses_per_round : pauses_left(party);
    }
  }
  tell_of_spectators();
}

const Party* Authority::choose_host() const {
  const Party* appointed = parties_->find(appointed_);
  if (appointed != nullptr && appointed->client && !appointed->seats.empty()) return appointed;
  const Party* host = nullptr;
  for (const Party& party : parties_->all()) {
    if (!party.client) continue;
    if (config_->embedded) {
      if (party.is_owner) return &party;
    } else if (!config_->admin_password.empty()) {
      if (party.is_admin && (host == nullptr || party.arrival > host->arrival)) host = &party;
    } else if (!party.seats.empty() && (host == nullptr || party.arrival < host->arrival)) {
      host = &party;
    }
  }
  return host;
}

bool Authority::is_alone_at_address(const Party& party) const {
  return std::ranges::none_of(parties_->all(), [&](const Party& other) {
    return &other != &party && other.identity.address == party.identity.address && !other.seats.empty();
  });
}

int Authority::pauses_left(const Party& party) const {
  if (host_only_) return 0;
  return std::max(0, std::min(pauses_per_round - party.pauses_made, most_guest_pauses - pauses_.size()));
}

bool Authority::round_has_winners() const {
  return rounds_->phase() == Phase::playing && has_winners(rounds_->rules());
}

void Authority::end_deserted_pause() {
  if (!rounds_->paused()) pauser_.clear();
  const Party* author = parties_->find(pauser_);
  const bool is_there = author != nullptr && author->client && (is_host(*author) || !author->seats.empty());
  // While nobody is there to play on, the pause holds nobody up, and its author may yet be back.
  if (pauser_.empty() || is_there ||
      (author != nullptr && !author->client && !rounds_->roster().has_connected_person()))
    return;
  pauser_.clear();
  output_->log.emplace_back("the pause ends, since its author has left");
  rounds_->set_paused(false, std::nullopt);
}

void Authority::tell_of_spectators() {
  const Party* host = this->host();
  if (host == nullptr || !host->features.contains(Feature::spectators)) return;
  Spectators now;
  for (const Party& party : parties_->all()) {
    if (party.seats.empty() && &party != host && !party.is_owner)
      now.spectators.push_back({party.spectator, is_muted(party)});
  }
  std::ranges::sort(now.spectators, {}, &Spectator::spectator);
  if (now == told_spectators_) return;
  told_spectators_ = std::move(now);
  output_->send(*host->client, told_spectators_);
}

std::string name_of(const Party& party, const Roster& roster) {
  return party.seats.empty() ? "Spectator" : roster[party.seats.front()].name;
}

}  // namespace interlace
