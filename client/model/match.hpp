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
  bool turned = false;    // the states are of another table than before
  bool stranger = false;  // one has been refused
};

/// How many of the people who are there have said that the round may start.
struct Readiness {
  int ready = 0;
  int people = 0;
};

/// This window's part in a room, from the hello to the goodbye: all that its screens show and do.
class Match {
 public:
  Match(std::unique_ptr<Link> link, std::vector<LocalPlayer> players);

  void update(Time now);
  Happenings take_happenings() { return std::exchange(happenings_, {}); }
  /// Grows with all that the link tells, so a screen over the match can see when to look again.
  std::uint64_t news_count() const { return news_count_; }

  /// Whether the first state has come.
  bool arrived() const { return view().board.width() > 0; }
  const View& view() const { return prediction_.shown(); }
  /// Null but in the lobby. While there is one, `play` moves its pieces, and the happenings are its.
  const View* yard() const { return yard_ ? &yard_->shown() : nullptr; }
  /// The one in which this window's pieces move.
  const View& board() const { return yard_ ? yard_->shown() : view(); }
  /// The view's tick, plus those that must have passed since it came.
  int tick(Time now) const;
  /// Nobody is in it during a visit.
  const Lineup& lineup() const { return is_visiting() ? nobody_ : lineup_; }
  /// Whether this window has seats, but is being shown another table.
  bool is_visiting() const { return !lineup_.players().empty() && table_of(view()) != table_; }
  /// Its code. The main room has none.
  const std::optional<std::string>& room() const { return room_; }
  /// For the host of a hall, or of a room in which names are approved.
  const std::vector<RosterEntry>& roster() const { return roster_; }
  /// Empty until it has been asked for.
  const ShelfList& shelf() const { return shelf_; }
  /// For the host.
  const std::vector<StageCard>& offers() const { return offers_; }
  /// For a hall's projector.
  const std::vector<TableSketch>& tables() const { return tables_; }
  const std::string& server_name() const { return server_name_; }
  const std::vector<Address>& join_addresses() const { return join_addresses_; }
  /// Of the page for browsers, the likeliest first.
  const std::vector<std::string>& urls() const { return urls_; }
  /// For the host.
  const std::vector<Spectator>& spectators() const { return spectators_; }
  const std::vector<Ban>& bans() const { return bans_; }
  /// For the window that runs the server: the last address that was refused for being outside the network.
  const std::optional<std::string>& refused_stranger() const { return refused_stranger_; }
  bool admits_strangers() const { return admits_strangers_; }
  /// With the edits that the server has yet to confirm.
  const Rules& rules() const { return wanted_rules_ ? *wanted_rules_ : view().rules; }
  /// Likewise.
  const GameBrief& game() const { return *game_; }
  const std::deque<ChatLine>& chat() const { return chat_; }
  /// Once a round is over, and the server has said.
  const std::optional<HighScores>& high_scores() const { return high_scores_; }
  RecapFetcher& recaps() { return recaps_; }
  const RecapFetcher& recaps() const { return recaps_; }
  const std::optional<Reconnecting>& reconnecting() const { return reconnecting_; }
  std::optional<Duration> latency() const { return latency_; }
  const std::optional<Trouble>& trouble() const { return trouble_; }

  // Who this window is in the room.
  PersonNumber person() const { return person_; }
  bool is_host() const { return role_.host; }
  /// As the server says.
  bool may(Right right) const { return role_.may.contains(right); }
  bool is_seated() const { return !lineup().players().empty(); }
  bool is_networked() const { return !join_addresses_.empty(); }
  /// Whether this is the room's screen. One that was opened as such stays so while gamepads sit at it.
  bool is_projector() const;
  /// Whether a person at another window has a seat.
  bool has_guests() const;
  /// Whether one person is playing, here, and is the host.
  bool is_solo() const { return is_host() && lineup_.players().size() == 1 && !has_guests(); }
  /// Nothing for the host, who has no limit.
  std::optional<int> pauses_left() const;
  Readiness readiness() const;
  /// Whether all at this window are.
  bool is_ready() const;
  void set_ready(bool ready);
  /// From the lobby or from the results.
  void start();
  /// A line that is said while the connection is broken goes when it is back.
  void say(std::string text);
  void configure(const Rules& rules, Time now);
  /// Has the server read its shelf again, and tell of it from now on.
  void follow_shelf();
  /// A file's text, or a link.
  void offer_stage(std::string_view text);
  /// As the link's.
  void open_to_network();
  void admit_strangers(bool admit);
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
  void take_yard(const State& state);
  void take_happenings_of(Prediction& prediction, const State& state);
  void leave_yard();
  void play_once(Seat seat, Action action);
  void send_late_names();
  void take_seats(const Seated& seated);
  void settle_rules(Time now);
  void forget_wanted_rules();

  std::unique_ptr<Link> link_;
  bool opened_to_watch_;
  Lineup lineup_;
  Lineup nobody_{std::vector<LocalPlayer>{}};
  TableNumber table_ = 1;
  std::optional<std::string> room_;
  std::vector<RosterEntry> roster_;
  std::vector<TableSketch> tables_;
  ShelfList shelf_;
  std::vector<StageCard> offers_;
  bool follows_shelf_ = false;
  Prediction prediction_;
  std::optional<Prediction> yard_;
  Happenings happenings_;
  std::uint64_t news_count_ = 0;
  Time state_time_;
  std::string server_name_;
  std::vector<Address> join_addresses_;
  Time next_address_check_;
  std::vector<std::string> urls_;

  std::vector<Spectator> spectators_;
  bool welcomed_ = false;

  PersonNumber person_ = 0;
  Role role_;
  std::vector<Ban> bans_;
  std::optional<std::string> refused_stranger_;
  bool admits_strangers_ = false;
  Shared<GameBrief> game_{GameBrief{}};
  std::optional<Rules> wanted_rules_;
  Time configured_;
  SeatSet renamed_;     // so far
  SeatSet late_names_;  // missed the lobby
  std::vector<std::string> unsaid_;
  std::deque<ChatLine> chat_;
  std::optional<HighScores> high_scores_;
  RecapFetcher recaps_;
  std::optional<Reconnecting> reconnecting_;
  std::optional<Duration> latency_;
  std::optional<Trouble> trouble_;
  BySeat<std::int64_t> dropped_serial_{};
  BySeat<Time> no_drop_until_{};
  BySeat<Time> no_slide_until_{};
};

/// Whether its holder is connected.
inline bool is_present(const SeatView& seat) {
  return !seat.away || seat.idle;
}

/// The hello for these players, with all that this program understands.
Hello hello_for(const std::vector<LocalPlayer>& players);

}  // namespace interlace
