#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/model/lineup.hpp"
#include "client/model/link.hpp"
#include "client/model/prediction.hpp"

namespace interlace {

struct ChatLine {
  Chat chat;
  Time at;
};

/// What has happened since the screen last asked, to animate, to play and to tell.
struct Happenings {
  bool any = false;
  std::vector<Event> events;
  SeatSet steered;
  std::vector<Error> refusals;
  bool chat = false;
};

/// This window's part in a room, from the hello to the goodbye: all that its screens show and do.
class Match {
 public:
  Match(std::unique_ptr<Link> link, std::vector<LocalPlayer> players);

  void update(Time now);
  Happenings take_happenings() { return std::exchange(happenings_, {}); }

  /// Whether the first state has come.
  bool arrived() const { return view().board.width() > 0; }
  const View& view() const { return prediction_.shown(); }
  /// The view's tick, plus those that must have passed since it came.
  int tick(Time now) const;
  const Lineup& lineup() const { return lineup_; }
  const std::string& server_name() const { return server_name_; }
  const std::vector<Address>& join_addresses() const { return join_addresses_; }
  bool is_host() const { return is_host_; }
  const std::deque<ChatLine>& chat() const { return chat_; }
  /// Once a round is over, and the server has said.
  const std::optional<HighScores>& high_scores() const { return high_scores_; }
  bool reconnecting() const { return reconnecting_; }
  std::optional<Duration> latency() const { return latency_; }
  const std::optional<Trouble>& trouble() const { return trouble_; }

  void play(Binding binding, Time now);
  void send(ClientMessage message) { link_->send(std::move(message)); }
  void add_player(Layout layout);
  void rename(Seat seat, const std::string& name);

 private:
  void take(const ServerMessage& message, Time now);
  void take_state(const State& state, Time now);

  std::unique_ptr<Link> link_;
  Lineup lineup_;
  Prediction prediction_;
  Happenings happenings_;
  Time state_time_;
  std::string server_name_;
  std::vector<Address> join_addresses_;
  Time next_address_check_;
  bool is_host_ = false;
  std::deque<ChatLine> chat_;
  std::optional<HighScores> high_scores_;
  bool reconnecting_ = false;
  std::optional<Duration> latency_;
  std::optional<Trouble> trouble_;
  BySeat<std::int64_t> dropped_serial_{};
  BySeat<Time> no_drop_until_{};
};

/// The hello for these players.
Hello hello_for(const std::vector<LocalPlayer>& players);

}  // namespace interlace
