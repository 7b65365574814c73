#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/people/briefing.hpp"
#include "server/room/people/door.hpp"
#include "server/room/recap_shelf.hpp"
#include "server/room/requests.hpp"
#include "server/room/round/star_chart.hpp"

namespace interlace {

/// The people, their tables and their cup: docs/protocol.md without the text. It owns no socket and reads no
/// clock. `advance` tells it the time; what it has to say collects in `take_output`.
class Room {
 public:
  Room(RoomConfig config, RandomSource random);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  /// Runs the ticks and the deadlines that are due. The other calls happen at this time.
  void advance(Time now);
  /// After `take_output`: when `advance` next has work. Nothing while the room is empty and still.
  std::optional<Time> plan_wake();

  ConnectionId connect(std::string address);
  /// The connection of the window that embeds the room. It needs no password and has no limits.
  ConnectionId connect_owner();
  void receive(ConnectionId id, const ClientMessage& message);
  /// The connection sent a line that is no message.
  void receive_garbled(ConnectionId id, const std::string& cause);
  /// The connection sent a blank line or part of one, so it is not silent.
  void receive_fragment(ConnectionId id);
  void receive_too_long(ConnectionId id);
  /// For one that has not been welcomed.
  void turn_away(ConnectionId id, Error error);
  /// The connection broke.
  void disconnect(ConnectionId id);

  void play_for_bot(const Play& play, TableNumber table = 1);
  /// Tells the table. Those of the latest round are also for whoever comes while its result stands.
  void show_scores(const HighScores& scores, bool of_latest_round = true, TableNumber table = 1);
  /// Tells those who have the feature, in the same way, and keeps it for them to fetch.
  void offer(std::shared_ptr<const KeptRound> round, bool is_latest_round = true, TableNumber table = 1);
  /// Calls `work(shelf)`, at the end of an errand.
  template <class Work>
  void with_shelf(const Work& work) {
    work(shelf_);
    settle();
  }
  void pause_after_sleep();
  void shut_down();
  /// Where guests reach this room, for the answer to `discover`, and its page, for `welcome`.
  void announce_at(std::uint16_t port, std::optional<std::string> address,
                   std::vector<std::string> urls = {});

  View view(TableNumber number = 1) const;
  /// Of a table whose output is not stirred.
  Moves moves_of(const TableOutput& output) const {
    return tables_[output.table].rounds.moves_of(output.moved);
  }
  /// `lobby` is its present `view`. Nothing outside the lobby, or while nobody there has the feature.
  std::optional<View> yard(TableNumber table, const View& lobby) const {
    return tables_[table].yard.view(lobby);
  }
  RoomEntry entry() const;
  int table_count() const { return tables_.count(); }
  bool has_connections() const { return !connections_.empty(); }
  bool has_had_people() const { return people_.last_number() > 0; }
  bool has_cup_under_way() const { return saved_.has_cup_under_way(); }
  /// Whether the hello is from someone who has been here.
  bool knows(const Hello& hello) const { return door_.knows(hello); }
  /// Guesses are rationed, as those in a `hello` are.
  bool is_admin(const std::string& password, const std::string& address) {
    return door_.is_admin(password, address);
  }
  ServerInfo info() const;
  /// False for a stranger, who is told nothing of the room.
  bool admits(const std::string& address) const { return door_.admits(address); }
  RoomOutput take_output();

 private:
  void greet(ConnectionState& connection, const ClientMessage& message);
  void try_held_hello(ConnectionState& connection);
  void go_on_with(const Evening& evening);
  Evening evening() const;
  void end_stale_evening();
  void follow_campaign();
  void advance_yards();
  void settle_tables();
  void settle_people();
  void sweep();
  void settle();

  RoomConfig config_;
  RandomSource random_;
  RoomOutput output_;
  HouseRules house_{config_.host_only, config_.open, config_.crowd};
  Connections connections_{config_};
  People people_;
  HostRole role_{config_, people_};
  Lobby lobby_{config_};
  Tables tables_{config_, house_, people_, lobby_};
  Usher usher_{house_, people_, lobby_, tables_};
  Names names_{house_, people_, tables_, random_, output_};
  Attendance attendance_{config_, connections_, people_, tables_, usher_, names_, role_, output_};
  CupCycle cup_{config_, house_, people_, tables_, lobby_, output_};
  RoomCycle rounds_{config_, house_, lobby_, tables_, usher_, attendance_, cup_, random_, output_};
  Pauses pauses_{house_, people_, tables_, role_, rounds_, output_};
  Starter starter_{house_, tables_, role_, lobby_, rounds_};
  HallShow show_{house_, people_, tables_, rounds_};
  RightsOfPeople rights_{house_, people_, role_, attendance_, tables_, rounds_, pauses_};
  Door door_{config_, house_, random_, people_, role_, rights_, attendance_, output_};
  Moderation moderation_{people_, tables_, names_, role_, house_, attendance_, output_};
  StarChart stars_{config_.stars, output_};
  Shelf shelf_{config_, people_, role_, rights_, lobby_, cup_, rounds_, stars_, connections_, output_};
  Requests requests_{people_, tables_, house_,  rights_,  attendance_, moderation_, names_,       shelf_,
                     cup_,    rounds_, pauses_, starter_, show_,       role_,       connections_, output_};
  Briefing briefing_{house_, people_, role_, rights_, show_, connections_, output_};
  Shared<Campaign> campaign_;
  RecapShelf recaps_{people_, tables_, output_};
  ServerInfo info_;
  Evening saved_;
  bool closed_ = false;
  Time now_;
  Time next_sweep_;
  Time last_settled_;
  std::optional<Time> last_attended_;  // by a seated person; nothing before the room is first told the time
};

}  // namespace interlace
