#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "common/game/split_mix.hpp"
#include "proto/wire/server_codec.hpp"
#include "server/hub/json_connection.hpp"

namespace interlace::test {

class PretendServer;

using Strings = std::vector<std::string>;
using Seats = std::vector<Seat>;

/// A client of a PretendServer. It speaks and hears the real text, through a real JsonConnection.
class Guest {
 public:
  Guest(PretendServer& server, std::string address);

  /// Takes no time. Returns how long the server would wait before reading on.
  Duration write(std::string_view bytes);
  // These let the few milliseconds pass in which the others hear of it.
  void say(const std::string& line);
  void send(const ClientMessage& message);
  /// With the first of its seats.
  void play(Action action);
  void break_off();

  void stop_reading() { reading_ = false; }
  void read_on();
  bool closed() const { return peer_.finished(); }
  bool congested() const { return peer_.congested(); }

  /// Its own, as it was last told.
  const Seated& seated() const { return seated_; }
  const Welcome& welcome() const { return welcome_; }
  const View& view() const { return *view_; }
  /// As it last was. Null if none has come.
  const View* yard() const { return yard_.get(); }
  /// Throws if the seat is free.
  const SeatView& seat(Seat number) const;
  bool is_host() const { return role_.host; }
  const Rights& rights() const { return role_.may; }
  PersonNumber person() const { return welcome_.person; }

  /// The lines heard since the last `forget`.
  const Strings& lines() const { return lines_; }
  /// The `type` of each of those.
  Strings types() const;
  template <class Message>
  std::vector<Message> heard() const {
    std::vector<Message> found;
    for (const ServerMessage& message : messages_) {
      if (const auto* it = std::get_if<Message>(&message)) found.push_back(*it);
    }
    return found;
  }
  /// The codes of the errors, with "!" after a fatal one and spaces between. Forgets what was heard.
  std::string take_errors();
  /// The `reason` of the last error, or nothing. Forgets what was heard.
  std::string take_reason();
  void forget();

 private:
  void read();

  PretendServer* server_;
  JsonConnection peer_;
  bool reading_ = true;
  LineSplitter splitter_{max_server_line};
  Mirror mirror_;
  Strings lines_;
  std::vector<ServerMessage> messages_;
  Welcome welcome_;
  Seated seated_;
  std::shared_ptr<const View> view_ = std::make_shared<const View>();
  std::shared_ptr<const View> yard_;
  Role role_;
};

/// A server's rooms on a pretend clock. Unless the configuration says otherwise, the seed is fixed and
/// there is no countdown.
class PretendServer {
 public:
  explicit PretendServer(RoomConfig config = {}, bool default_countdown = false);

  /// Without an address, each guest gets one of its own.
  Guest& connect(std::string address = {});
  Guest& join(Strings names) { return greet({.players = std::move(names)}); }
  /// As a phone does: with an id, which here is the first name, and all the features.
  Guest& visit(const std::string& name, std::string address = {});
  Guest& greet(const Hello& hello, std::string address = {});
  Guest& resume(const Guest& earlier) { return greet({.resume = earlier.welcome().resume}); }

  /// Wakes the hub each time that it asks to be.
  void pass(Duration time);
  /// Lets time pass without waking it, as if its thread were busy.
  void dawdle(Duration time) { now_ += time; }
  /// The same, and then wakes it.
  void sleep(Duration time);

  /// Makes the examinations that rooms have asked for, and returns what they have asked of the disk.
  std::vector<ShelfChange> run_errands();

  Time now() const { return now_; }
  Rooms& rooms() { return rooms_; }
  Hub& hub() { return rooms_.main(); }
  View view(TableNumber table = 1) { return hub().room().view(table); }
  /// Of the main room's first table.
  const std::vector<Record>& records() const { return records_; }
  /// The end of the latest round that has one.
  const RoundEnded& ending() const;
  /// The latest round's, as it would be in a file.
  std::string recording() const;
  /// What would be on the disk, after a trip through its text.
  Evening evening(const std::string& room = "") const;
  const StageStars& stars() const { return stars_; }
  const Strings& log() const { return log_; }

 private:
  Hub::Hooks hooks_of(const std::string& code);

  Time now_{1000h};
  SplitMix random_{1};
  std::vector<Record> records_;
  std::map<std::string, Evening> evenings_{{"", {}}};
  StageStars stars_;
  Strings log_;
  std::vector<std::pair<std::string, ShelfErrand>> errands_;
  Rooms rooms_;
  std::deque<Guest> guests_;
};

/// Rules under which no piece falls or locks by itself for a minute.
Rules slow_rules();

/// Each piece is a whole section's row, and so scores as it lands.
RoomConfig cup_of(int rounds, int players = 4);
/// "Ana 3, Bo 1"
std::string standings_of(const View& view);
/// Leaves the results on show. Each of the scorers drops a piece.
void play_cup_round(Guest& host, const std::vector<Guest*>& scorers = {});

}  // namespace interlace::test
