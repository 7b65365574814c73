#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/room/recap_shelf.hpp"
#include "server/room/requests.hpp"

namespace interlace {

/// The lobby, the seats and the round: docs/protocol.md without the text. It owns no socket and reads no
/// clock. `advance` tells it the time; what it has to say collects in `take_output`.
class Room {
 public:
  Room(RoomConfig config, RandomSource random);
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;
  ~Room() = default;

  /// Runs the ticks and the deadlines that are due. The other calls happen at this time.
  void advance(Time now);
  /// When `advance` next has work. Nothing while the room is empty and still.
  std::optional<Time> next_wake() const;

  ConnectionId connect(std::string address);
  /// The connection of the window that embeds the room. It needs no password and has no limits.
  ConnectionId connect_owner();
  void receive(ConnectionId id, const ClientMessage& message);
  /// The client sent a line that is no message.
  void receive_garbled(ConnectionId id, const std::string& cause);
  /// The client sent a blank line or part of one, so it is not silent.
  void receive_fragment(ConnectionId id);
  void receive_too_long(ConnectionId id);
  /// The connection broke.
  void disconnect(ConnectionId id);

  void play_for_bot(const Play& play);
  /// Tells everyone. Those of the latest round are also for whoever comes while its result stands.
  void show_scores(const HighScores& scores, bool of_latest_round = true);
  /// Tells those who have the feature, in the same way, and keeps it for them to fetch.
  void offer(std::shared_ptr<const KeptRound> round, bool is_latest_round = true);
  void pause_after_sleep();
  void shut_down();
  /// Where guests reach this room, for the answer to `discover`, and its page, for `welcome`.
  void announce_at(std::uint16_t port, std::optional<std::string> address,
                   std::vector<std::string> urls = {});

  View view() const;
  ServerInfo info() const;
  RoomOutput take_output();

 private:
  void greet(Client& client, const ClientMessage& message);
  void try_held_hello(Client& client);
  void sweep();
  void settle();

  RoomConfig config_;
  RandomSource random_;
  RoomOutput output_;
  RoundCycle rounds_{config_, random_, output_};
  Connections connections_{config_};
  Parties parties_;
  Authority authority_{config_, parties_, rounds_, output_};
  Attendance attendance_{config_, random_, connections_, parties_, authority_, rounds_, output_};
  Requests requests_{parties_, attendance_, authority_, rounds_, output_};
  RecapShelf recaps_{parties_, output_};
  ServerInfo info_;
  std::optional<HighScores> scores_;
  Time now_;
  Time next_sweep_;
};

}  // namespace interlace
