#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/model/lineup.hpp"
#include "client/model/link.hpp"
#include "client/model/move.hpp"
#include "client/model/prediction.hpp"
#include "client/model/recap_fetcher.hpp"

namespace interlace {

struct ChatLine {
  Chat chat;
  Time at;
};

/// What has happened since the screen last asked, to animate, to play and to tell.
struct Happenings {
  bool any = false;
  std::vector<Event> events;
  std::vector<Moment> moments;
  SeatSet steered;
  std::vector<Error> refusals;
  bool chat = false;
};

/// How many of the people who are there have said that the round may start.
struct Readiness {
  int ready = 0;
  int people = 0;

  bool is_complete() const { return people > 0 && ready == people; }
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
  /// Of the page for browsers, the likeliest first.
  const std::vector<std::string>& urls() const { return urls_; }
  /// Release 1 has no ready marks in the results, and fewer powers for the host.
  bool server_is_release_one() const { return features_.empty(); }
  bool server_has(Feature feature) const { return features_.contains(feature); }
  /// For the host.
  const std::vector<Spectator>& spectators() const { return spectators_; }
  /// With the edits that the server has yet to confirm.
  const Rules& rules() const { return wanted_rules_ ? *wanted_rules_ : view().rules; }
  const std::deque<ChatLine>& chat() const { return chat_; }
  /// Once a round is over, and the server has said.
  const std::optional<HighScores>& high_scores() const { return high_scores_; }
  RecapFetcher& recaps() { return recaps_; }
  bool reconnecting() const { return reconnecting_; }
  std::optional<Duration> latency() const { return latency_; }
  const std::optional<Trouble>& trouble() const { return trouble_; }

  // What the server lets this window do.
  bool is_host() const { return is_host_; }
  bool is_seated() const { return !lineup_.players().empty(); }
  bool may_start() const { return is_host_ || (is_seated() && !view().host_only); }
  /// Nothing for the host, who has no limit.
  std::optional<int> pauses_left() const;
  bool may_pause() const { return pauses_left() != 0; }
  bool may_resume() const { return is_host_ || (is_seated() && !view().pause_locked); }

  Readiness readiness() const;
  /// Whether all at this window are.
  bool is_ready() const;
  void set_ready(bool ready);
  /// From the lobby or from the results.
  void start();
  /// A line that is said while the connection is broken goes when it is back.
  void say(std::string text);
  void configure(const Rules& rules, Time now);
  void play(Move move, Time now);
  void send(ClientMessage message) { link_->send(std::move(message)); }
  void add_player(Layout layout, const std::string& name);
  /// Outside the lobby, the name goes when that is next reached.
  void rename(Seat seat, const std::string& name);

 private:
  void take(const ServerMessage& message, Time now);
  void follow_addresses(std::vector<Address> addresses);
  void take_welcome(const Welcome& welcome);
  void take_error(const Error& error);
  void take_state(const State& state, Time now);
  void play_once(Seat seat, Action action);
  void send_late_names();
  void start_if_all_are_ready();
  void settle_rules(Time now);

  std::unique_ptr<Link> link_;
  Lineup lineup_;
  Prediction prediction_;
  Happenings happenings_;
  Time state_time_;
  std::string server_name_;
  std::vector<Address> join_addresses_;
  Time next_address_check_;
  std::vector<std::string> urls_;
  Features features_;
  std::vector<Spectator> spectators_;
  bool welcomed_ = false;
  bool is_host_ = false;
  bool asked_to_start_ = false;
  std::optional<Rules> wanted_rules_;
  Time configured_;
  SeatSet renamed_;     // so far
  SeatSet late_names_;  // missed the lobby
  std::vector<std::string> unsaid_;
  std::deque<ChatLine> chat_;
  std::optional<HighScores> high_scores_;
  RecapFetcher recaps_;
  bool reconnecting_ = false;
  std::optional<Duration> latency_;
  std::optional<Trouble> trouble_;
  BySeat<std::int64_t> dropped_serial_{};
  BySeat<Time> no_drop_until_{};
  BySeat<Time> no_slide_until_{};
};

/// The hello for these players, with all that this program understands.
Hello hello_for(const std::vector<LocalPlayer>& players);

}  // namespace interlace
