#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/people/marked_people.hpp"
#include "server/room/round/round_cycle.hpp"

namespace interlace {

/// Who may do what: the host's role, mutes and bans, pauses, and second seats.
class Authority {
 public:
  Authority(const RoomConfig& config, Parties& parties, RoundCycle& rounds, RoomOutput& output);

  /// Null if there is none.
  const Party* host() const { return parties_->find(host_); }
  bool is_host(const Party& party) const { return party.token == host_; }
  bool host_only() const { return host_only_; }
  bool pause_locked() const;
  bool is_banned(const Identity& who) const { return banned_.covers(who); }
  bool is_muted(const Party& party) const;
  /// Whether this person must wait for the next round, having had a seat in one that has winners.
  bool has_played(const Identity& who);

  // Why the party may not, if it may not.
  std::optional<Error> bar_to_control(const Party& party) const;
  std::optional<Error> bar_to_sitting(const Party& party);

  std::optional<Error> set_paused(Party& party, bool paused);
  void appoint(const Party& party) { appointed_ = party.token; }
  void set_host_only(bool on) { host_only_ = on; }
  void set_muted(Party& party, bool muted);
  void mute_spectators(bool muted) { spectators_muted_ = muted; }
  void ban(const Party& party) { banned_.add(party, *parties_); }

  /// Gives a new party what its people have earned under an earlier one.
  void note_arrival(Party& party);
  void note_admin() { appointed_.clear(); }
  void note_departure(const Party& party);
  /// Chooses the host, and tells those whose role has changed.
  void update_host();
  /// Draws the consequences of whatever has just happened.
  void settle();

 private:
  const Party* choose_host() const;
  bool is_alone_at_address(const Party& party) const;
  int pauses_left(const Party& party) const;
  bool round_has_winners() const;
  void end_deserted_pause();
  void tell_of_spectators();

  const RoomConfig* config_;
  Parties* parties_;
  RoundCycle* rounds_;
  RoomOutput* output_;
  // Tokens, or empty for nobody.
  std::string host_;
  std::string appointed_;
  std::string pauser_;
  std::optional<ConnectionId> told_host_;
  Spectators told_spectators_;
  bool host_only_;
  bool spectators_muted_ = false;
  MarkedPeople banned_;
  MarkedPeople muted_;
  MarkedPeople played_;
  MarkedPeople pauses_;  // a mark for each that a guest has made in this round
};

/// As the chat and the log call it.
std::string name_of(const Party& party, const Roster& roster);

}  // namespace interlace
