#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <variant>
#include <vector>

#include "common/game/event.hpp"
#include "common/game/features.hpp"
#include "common/game/highlight.hpp"
#include "common/game/moment.hpp"
#include "common/game/strength.hpp"
#include "common/game/view.hpp"
#include "proto/files/scores.hpp"
#include "proto/wire/hall_messages.hpp"
#include "proto/wire/stage_messages.hpp"

// The messages of docs/protocol.md, as values.

namespace interlace {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 27464;
inline constexpr int max_seats_per_client = 8;
inline constexpr int max_id_length = 64;
inline constexpr int max_chat_length = 200;
inline constexpr int max_server_name_length = 32;
inline constexpr std::size_t max_client_line = std::size_t{16} << 10U;
inline constexpr std::size_t max_server_line = std::size_t{1} << 20U;
/// A discovery question is padded to this, and no answer is as long, so a server cannot amplify a flood.
inline constexpr std::size_t discover_bytes = 512;

using PingId = std::variant<std::int64_t, std::uint64_t, std::string>;

struct Hello {
  int protocol = protocol_version;
  std::vector<std::string> players;
  std::optional<std::string> password;
  std::optional<std::string> admin;
  std::optional<std::string> resume;
  bool updates = true;
  Features features;
  std::optional<std::string> id;  // the same after a restart, and known to the server alone
  std::optional<int> updates_per_second;
  std::optional<std::string> device;  // as `id`, but shared by all the tabs or windows of one user
  std::optional<std::string> room;    // as it was typed
  bool operator==(const Hello&) const = default;
};

struct Discover {
  int protocol = protocol_version;
  bool rooms = false;                // asks for their list too
  std::optional<std::string> admin;  // for those that are not listed
  bool operator==(const Discover&) const = default;
};

struct Start {
  bool operator==(const Start&) const = default;
};

struct Reset {
  bool if_over = false;  // so that the host cannot cut short a round that another has just started
  bool operator==(const Reset&) const = default;
};

struct Play {
  Seat seat = 0;
  Action action = Action::left;
  std::optional<std::int64_t> seq;
  std::optional<std::int64_t> serial;
  bool operator==(const Play&) const = default;
};

struct Ping {
  PingId id;
  bool operator==(const Ping&) const = default;
};

struct Bye {
  bool operator==(const Bye&) const = default;
};

struct Say {
  std::string text;
  bool operator==(const Say&) const = default;
};

struct Pause {
  bool paused = true;
  bool operator==(const Pause&) const = default;
};

struct Configure {
  RulesChange rules;
  std::optional<std::string> fault;  // why the rules could not be read; only the host is told
  bool operator==(const Configure&) const = default;
};

struct Kick {
  std::optional<Seat> seat;
  bool ban = false;
  std::optional<PersonNumber> person;  // in place of the seat
  bool operator==(const Kick&) const = default;
};

struct Mute {
  std::optional<Seat> seat;
  bool muted = true;
  std::optional<PersonNumber> person;  // with neither, all the spectators
  bool operator==(const Mute&) const = default;
};

struct Ready {
  Seat seat = 0;
  bool ready = true;
  bool operator==(const Ready&) const = default;
};

struct Sit {
  std::string name;
  bool operator==(const Sit&) const = default;
};

struct Stand {
  Seat seat = 0;
  bool operator==(const Stand&) const = default;
};

struct Rename {
  Seat seat = 0;
  std::string name;
  bool operator==(const Rename&) const = default;
};

struct AddBot {
  Strength strength = Strength::normal;
  bool operator==(const AddBot&) const = default;
};

/// Ends the round where it stands, with its results.
struct End {
  bool operator==(const End&) const = default;
};

struct SetHost {
  std::optional<Seat> seat;
  std::optional<PersonNumber> person;  // in place of the seat
  bool operator==(const SetHost&) const = default;
};

struct SetHostOnly {
  bool host_only = true;
  bool operator==(const SetHostOnly&) const = default;
};

struct SetTeam {
  Seat seat = 0;
  std::optional<Team> team;            // without one, it is dealt
  std::optional<PersonNumber> person;  // who must still have the seat
  bool operator==(const SetTeam&) const = default;
};

struct SetHandicap {
  Seat seat = 0;
  int handicap = 0;
  std::optional<PersonNumber> person;  // who must still have the seat
  bool operator==(const SetHandicap&) const = default;
};

struct SetCup {
  int rounds = 0;  // 0 for no cup
  bool mix = false;
  bool operator==(const SetCup&) const = default;
};

struct Unban {
  PersonNumber person = 0;

  bool operator==(const Unban&) const = default;
};

struct SetLocked {
  bool locked = true;

  bool operator==(const SetLocked&) const = default;
};

struct SetChat {
  bool enabled = true;

  bool operator==(const SetChat&) const = default;
};

/// Gives the cup's line of someone who is not connected to a player who is.
struct HandOver {
  int line = 0;
  Seat seat = 0;
  std::optional<PersonNumber> person;  // who must still have the seat

  bool operator==(const HandOver&) const = default;
};

/// Offers every built-in stage, whatever has been won.
struct SetStagesOpen {
  bool open = true;

  bool operator==(const SetStagesOpen&) const = default;
};

/// Asks that everyone be shown a demo before the round's countdown. With none, the host skips them.
struct ShowDemo {
  std::optional<std::string> demo;

  bool operator==(const ShowDemo&) const = default;
};

/// Lifts the rule on addresses, or puts it back.
struct SetOpen {
  bool open = true;

  bool operator==(const SetOpen&) const = default;
};

/// What a guest can fetch of a round that has ended.
enum class Keepsake : std::uint8_t { play, recording };

constexpr auto keywords(Keepsake /*tag*/) {
  return std::to_array<std::string_view>({"play", "recording"});
}

struct Fetch {
  std::string round;
  Keepsake item = Keepsake::recording;
  int from = 0;  // a line
  bool operator==(const Fetch&) const = default;
};

using ClientMessage =
    std::variant<Hello, Discover, Start, Reset, Play, Ping, Bye, Say, Pause, Configure, Kick, Mute, Ready,
                 Sit, Stand, Rename, AddBot, End, SetHost, SetHostOnly, SetTeam, SetHandicap, SetCup, Fetch,
                 Unban, SetLocked, SetChat, HandOver, SetOpen, SetStagesOpen, ShowDemo, SetTables, SetNames,
                 Approve, SetAutoNext, SetListed, StageText, OpenStage, OfferStage, AnswerOffer, ListShelf,
                 ChooseStage, RenameStage, RemoveStage, TryBots>;

struct Welcome {
  int protocol = protocol_version;
  std::string server;
  std::vector<Seat> seats;
  std::string resume;
  Features features;
  std::vector<std::string> urls;  // of the page, the likeliest first
  PersonNumber person = 0;
  std::optional<std::string> room;  // nothing for the main one
  TableNumber table = 1;
  bool operator==(const Welcome&) const = default;
};

/// A snapshot, or the result of an update.
struct State {
  std::shared_ptr<const View> view;
  std::vector<Event> events;
  std::vector<Moment> moments;
  bool operator==(const State& other) const {
    return *view == *other.view && events == other.events && moments == other.moments;
  }
};

/// The same of the lobby's yard.
struct YardState {
  State state;
  bool operator==(const YardState&) const = default;
};

/// Something that a person may ask for.
enum class Right : std::uint8_t {
  start,
  reset,
  pause,
  resume,
  end,
  ready,
  chat,
  sit,
  rename,
  configure,
  moderate,
  set_host
};

constexpr auto keywords(Right /*tag*/) {
  return std::to_array<std::string_view>({"start", "reset", "pause", "resume", "end", "ready", "chat", "sit",
                                          "rename", "configure", "moderate", "set_host"});
}

using Rights = std::set<Right>;

struct Role {
  bool host = false;
  Rights may;  // what would work now
  bool operator==(const Role&) const = default;
};

/// The connection's seats, after `sit` or `stand`, or a move to another table.
struct Seated {
  std::vector<Seat> seats;
  TableNumber table = 1;
  bool operator==(const Seated&) const = default;
};

struct Chat {
  std::string from;
  std::string text;
  std::optional<Seat> seat;
  std::optional<int> spectator;
  std::optional<std::string> reason;  // if the server itself speaks
  bool operator==(const Chat&) const = default;
};

struct Spectator {
  int spectator = 0;
  bool muted = false;
  bool operator==(const Spectator&) const = default;
};

/// For the host: the others who have no seat.
struct Spectators {
  std::vector<Spectator> spectators;
  bool operator==(const Spectators&) const = default;
};

struct Ban {
  PersonNumber person = 0;
  std::string name;

  bool operator==(const Ban&) const = default;
};

/// For the host.
struct Bans {
  std::vector<Ban> bans;

  bool operator==(const Bans&) const = default;
};

struct Pong {
  PingId id;
  bool operator==(const Pong&) const = default;
};

/// A round has ended, and can be fetched.
struct Recap {
  std::string round;
  bool current = false;  // its results are those that stand
  std::optional<Highlight> play;
  int lines = 0;  // of its recording; none if that is too long to hand out
  bool operator==(const Recap&) const = default;
};

/// Answers a Fetch.
struct Part {
  std::string round;
  Keepsake item = Keepsake::recording;
  int from = 0;
  std::optional<std::string> text;  // whole lines, unchecked; nothing if the server does not have them
  std::optional<int> next;          // the line to ask for, unless this is the end
  bool operator==(const Part&) const = default;
};

namespace error_code {
inline constexpr std::string_view bad_message = "bad_message";
inline constexpr std::string_view too_long = "too_long";
inline constexpr std::string_view bad_protocol = "bad_protocol";
inline constexpr std::string_view bad_password = "bad_password";
inline constexpr std::string_view bad_resume = "bad_resume";
inline constexpr std::string_view full = "full";
inline constexpr std::string_view no_room = "no_room";
inline constexpr std::string_view not_allowed = "not_allowed";
inline constexpr std::string_view bad_rules = "bad_rules";
inline constexpr std::string_view rate = "rate";
inline constexpr std::string_view timeout = "timeout";
inline constexpr std::string_view kicked = "kicked";
inline constexpr std::string_view replaced = "replaced";
inline constexpr std::string_view shutdown = "shutdown";
/// Only ever to the window that embeds the server.
inline constexpr std::string_view disk = "disk";
}  // namespace error_code

struct Error {
  std::string code;  // text, since a newer server may have more codes
  std::string message;
  bool fatal = false;
  std::string reason;  // see reasons.hpp
  std::vector<std::string> arguments;
  bool operator==(const Error&) const = default;
};

struct ServerInfo {
  int protocol = protocol_version;
  std::string id;
  std::string name;
  std::uint16_t port = default_port;
  int players = 0;
  Phase phase = Phase::lobby;
  bool password = false;
  std::optional<std::string> address;  // if the server listens on that one alone
  bool rooms = false;                  // guests may open their own
  bool operator==(const ServerInfo&) const = default;
};

using ServerMessage = std::variant<Welcome, State, Role, Seated, Chat, Pong, Error, ServerInfo, HighScores,
                                   Spectators, Recap, Part, Bans, YardState, Roster, TableSketches, RoomList,
                                   StageReport, ShelfList, Offers, BotRuns>;

}  // namespace interlace
