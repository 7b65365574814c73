#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/room/admission.hpp"
#include "server/room/room_config.hpp"
#include "server/room/room_output.hpp"
#include "server/room/roster.hpp"
#include "server/room/round.hpp"
#include "server/room/round_clock.hpp"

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

  ClientId connect(std::string address);
  /// The connection of the window that embeds the room. It needs no password and has no limits.
  ClientId connect_owner();
  void receive(ClientId id, const ClientMessage& message);
  /// The client sent a line that is no message.
  void receive_garbled(ClientId id, const std::string& cause);
  /// The client sent a blank line or part of one, so it is not silent.
  void receive_fragment(ClientId id);
  void receive_too_long(ClientId id);
  /// The connection broke.
  void disconnect(ClientId id);

  void play_for_bot(const Play& play);
  /// Tells everyone, and whoever comes while this round's result stands.
  void show_scores(HighScores scores);
  void pause_after_sleep();
  void shut_down();
  /// Where guests reach this room, for the answer to `discover`.
  void announce_at(std::uint16_t port, std::optional<std::string> address,
                   std::vector<std::string> urls = {});

  View view() const;
  ServerInfo info() const;
  RoomOutput take_output();

 private:
  /// Those who came with one `hello`. It outlives a broken connection for the grace period.
  struct Party {
    std::vector<Seat> seats;
    std::string address;
    std::optional<ClientId> client;
    Time expires;  // while there is no client
    bool muted = false;
  };

  struct Client {
    ClientId id = 0;
    std::string address;
    bool is_owner = false;
    bool is_admin = false;
    bool has_pinged = false;
    std::string token;          // of its party; empty before `welcome`
    std::uint64_t arrival = 0;  // rises with each `welcome`
    Time connected;
    Time last_heard;
    RateLimit lines{20, 40};
    RateLimit rate_errors{1, 1};
    std::vector<ClientMessage> held;  // a hello that waits its turn at the door, and what followed it

    bool welcomed() const { return !token.empty(); }
  };

  // room.cpp: phases, time and the view
  Phase phase() const;
  void start_round();
  void set_paused(bool paused, std::optional<std::string> by);
  void return_to_lobby();
  void end_recording();
  void settle();
  void run_clock(Duration after);
  Duration countdown() const;
  void act(const Play& play);
  std::int64_t serial(Seat seat) const;

  // room_connections.cpp: who is let in, and for how long
  ClientId add_client(std::string address);
  void make_room_for(ClientId id);
  void greet(Client& client, const ClientMessage& message);
  void try_door(ClientId id);
  void welcome(Client& client, const Hello& hello);
  bool open_party(Client& client, const Hello& hello);
  bool resume_party(Client& client, const std::string& token);
  void drop(ClientId id, std::string_view code, std::string message);
  void forget(ClientId id);
  void sweep();

  // room_seats.cpp: seats that come and go
  Seat seat_player(std::string_view name, std::optional<Strength> bot = std::nullopt);
  void seat_configured_bots();
  void free_seat(Seat seat);
  void set_absent(const Party& party, bool absent);
  void lose_connection(const std::string& token);
  void dissolve(const std::string& token);
  std::optional<ClientId> choose_host() const;
  void update_host();
  std::optional<std::string> token_of(Seat seat) const;
  std::string name_of(const Client& client) const;

  // room_requests.cpp: what a welcomed client may ask
  void handle(Client& client, const Hello& hello);
  void handle(Client& client, const Discover& discover);
  void handle(Client& client, const Start& start);
  void handle(Client& client, const Reset& reset);
  void handle(Client& client, const Play& play);
  void handle(Client& client, const Ping& ping);
  void handle(Client& client, const Bye& bye);
  void handle(Client& client, const Say& say);
  void handle(Client& client, const Pause& pause);
  void handle(Client& client, const Configure& configure);
  void handle(Client& client, const Kick& kick);
  void handle(Client& client, const Mute& mute);
  void handle(Client& client, const Ready& ready);
  void handle(Client& client, const Sit& sit);
  void handle(Client& client, const Stand& stand);
  void handle(Client& client, const Rename& rename);
  void handle(Client& client, const AddBot& add);
  void handle(Client& client, const auto& /*unknown*/) {
    refuse(client, error_code::bad_message, "unknown type");
  }
  void serve(Client& client, const ClientMessage& message);
  bool within_rate(Client& client, RateLimit& limit);
  bool owns(const Client& client, Seat seat) const;
  /// These tell the client why not.
  bool require(const Client& client, bool allowed, std::string_view why);
  bool require_host(const Client& client);
  bool require_control(const Client& client);
  bool require_own(const Client& client, Seat seat);
  bool require_free_seat(const Client& client);
  void refuse(const Client& client, std::string_view code, std::string message);
  void send(ClientId id, ServerMessage message);

  RoomConfig config_;
  RandomSource random_;
  Admission admission_;
  ServerInfo info_;
  std::vector<std::string> urls_;
  Time now_;
  Time next_sweep_;

  std::map<ClientId, Client> clients_;
  std::map<std::string, Party> parties_;  // by token
  std::uint64_t last_number_ = 0;
  std::optional<ClientId> host_;
  bool spectators_muted_ = false;
  Roster roster_;

  std::optional<Round> round_;
  RoundClock clock_;
  std::optional<HighScores> scores_;
  bool recording_ = false;
  bool had_bots_ = false;
  bool had_person_ = false;
  bool began_with_bots_alone_ = false;
  bool paused_ = false;
  std::optional<std::string> paused_by_;
  bool closed_ = false;

  RoomOutput output_;
};

}  // namespace interlace
