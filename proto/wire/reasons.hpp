#pragma once

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "proto/wire/messages.hpp"

namespace interlace {

/// One thing that a server may say of its own accord, in an `error` or in a `chat`.
struct ReasonText {
  std::string_view keyword;
  std::string_view code;     // of the error; empty for what is said in the chat
  std::string_view english;  // with `{}` for each argument
};

/// A keyword keeps its meaning and its arguments for good, since clients translate by it.
inline constexpr auto reasons = std::to_array<ReasonText>({
    {"garbled", error_code::bad_message, "That line is no message: {}."},
    {"hello_first", error_code::bad_message, "The first message must be hello."},
    {"hello_again", error_code::bad_message, "This connection has said hello already."},
    {"late_discover", error_code::bad_message,
     "Send discover in place of hello, on a connection of its own."},
    {"blank_chat", error_code::bad_message, "The text has nothing but control characters."},
    {"long_line", error_code::too_long, "A line is longer than 16 KiB."},
    {"older_client", error_code::bad_protocol,
     "This server speaks protocol {} and the client protocol {}. Upgrade the client."},
    {"older_server", error_code::bad_protocol,
     "This server speaks protocol {} and the client protocol {}. Upgrade the server."},
    {"no_password", error_code::bad_password, "This server needs a password."},
    {"wrong_password", error_code::bad_password, "The password is wrong."},
    {"no_admin", error_code::bad_password, "This server has no admin password."},
    {"wrong_admin", error_code::bad_password, "The admin password is wrong."},
    {"seats_expired", error_code::bad_resume, "Those seats are no longer kept. Join again."},
    {"too_few_seats", error_code::full, "This server has too few free seats: {} wanted, {} free."},
    {"address_full", error_code::full, "This server allows {} connections from one address."},
    {"server_full", error_code::full, "This server has too many connections."},
    {"no_room", error_code::no_room, "There is no room with that code. It may have closed; ask your host."},
    {"too_many_codes", error_code::rate, "Too many wrong codes have come from here. Try again in a moment."},
    {"no_new_rooms", error_code::not_allowed, "This server does not open new rooms."},
    {"rooms_full", error_code::full, "This server has as many rooms as it can hold. Try again later."},
    {"own_rooms_full", error_code::full, "This server allows {} rooms from one address. Use one of those."},
    {"too_many_for_board", error_code::not_allowed, "One board cannot hold everyone who is here."},
    {"name_changed", error_code::not_allowed, "That player no longer asks for that name."},
    {"names_generated", error_code::not_allowed, "The host has chosen that the game gives the names."},
    {"not_host", error_code::not_allowed, "Only the host may do that."},
    {"not_seated", error_code::not_allowed, "A spectator may not do that."},
    {"not_your_seat", error_code::not_allowed, "That seat is not yours."},
    {"seat_free", error_code::not_allowed, "That seat is free."},
    {"no_person", error_code::not_allowed, "No person has that seat."},
    {"person_gone", error_code::not_allowed, "That person has gone."},
    {"host_away", error_code::not_allowed, "That is the host, for whom you are standing in."},
    {"line_in_use", error_code::not_allowed,
     "Only the points of someone who is not here can be handed over."},
    {"podium_stands", error_code::not_allowed,
     "The podium stays until the host goes on, or everyone is ready."},
    {"chat_off", error_code::not_allowed, "The host has turned the chat off."},
    {"room_locked", error_code::not_allowed, "The host has locked this room. Ask them to unlock it."},
    {"stranger", error_code::not_allowed,
     "This server admits only its own network. Its host can let you in with --password or --open."},
    {"stranger_refused", error_code::not_allowed, "Someone at {}, outside this network, was not let in."},
    {"not_owner", error_code::not_allowed, "Only the window that runs the server may do that."},
    {"not_connected", error_code::not_allowed, "That player is not connected."},
    {"seats_taken", error_code::not_allowed, "Every seat is taken."},
    {"too_many_seats", error_code::not_allowed, "A connection may have 8 seats at most."},
    {"had_seat", error_code::not_allowed, "You have had a seat in this round. Wait for the next."},
    {"no_seat_when_banned", error_code::not_allowed, "This address is banned, so it gets no further seat."},
    {"rules_in_lobby", error_code::not_allowed, "The rules can change only in the lobby."},
    {"names_in_lobby", error_code::not_allowed, "Names can change only in the lobby."},
    {"cup_too_short", error_code::not_allowed, "The cup is already past that round."},
    {"muted", error_code::not_allowed, "The host has muted you."},
    {"kick_self", error_code::not_allowed, "The host cannot kick itself."},
    {"runs_server", error_code::not_allowed, "That player runs the server."},
    {"pauses_spent", error_code::not_allowed, "You have used your pauses for this round."},
    {"pause_locked", error_code::not_allowed, "The host has paused, and only the host can resume."},
    {"rules_refused", error_code::bad_rules, "The rules are unchanged: {}"},
    {"too_fast", error_code::rate, "Too many messages; the excess does nothing."},
    {"no_hello", error_code::timeout, "No hello came within 60 seconds."},
    {"silent", error_code::timeout, "The server has heard nothing from this connection for too long."},
    {"removed", error_code::kicked, "The host has removed you."},
    {"banned", error_code::kicked, "The host has banned you."},
    {"replaced", error_code::replaced, "Another connection has taken over these seats."},
    {"shutdown", error_code::shutdown, "The server is shutting down."},
    {"disk_slow", error_code::disk, "The disk is too slow, so the rest of this round is not recorded."},
    {"not_recorded", error_code::disk, "Play goes on, but rounds are not being recorded: {}"},
    {"score_waits", error_code::disk,
     "A high score waits to be saved, since another program keeps {} locked."},
    {"score_lost", error_code::disk, "The high score of {} points from {} could not be saved: {}"},
    {"scores_file", error_code::disk, "A scores file needs a look. {}"},
    {"stars_not_kept", error_code::disk, "The stars could not be saved: {}"},
    {"cup_not_kept", error_code::disk, "The cup goes on, but would not survive a restart: {}"},
    {"stage_refused", error_code::bad_rules, "That stage cannot be read: {}"},
    {"stage_unwinnable", error_code::bad_rules, "That stage cannot be won. The workshop shows why."},
    {"long_title", error_code::bad_rules, "The stage has no room for so long a title."},
    {"no_stage", error_code::not_allowed, "That stage is no longer there."},
    {"not_your_shelf", error_code::not_allowed, "Only the main room's host can change this stage."},
    {"shelf_full", error_code::not_allowed, "The shelf is full. Remove a stage first."},
    {"workshop_busy", error_code::rate, "The server is busy with other stages. Try again in a moment."},
    {"shelf_not_kept", error_code::disk, "The shelf could not be changed: {}"},
    {"offer_sent", "", "Your stage has been offered to the host."},
    {"offer_accepted", "", "The stage is on the shelf."},
    {"offer_declined", "", "The host has not taken your stage."},
    {"name_waits", "", "Your name is shown once the host has approved it."},
    {"sit_out", "", "You have had a seat in this round, so you play again in the next."},
});

/// The keyword of one of `reasons`. Any other does not compile.
class Reason {
 public:
  // NOLINTNEXTLINE(google-explicit-constructor): it stands for the literal, as a format string does.
  consteval Reason(const char* keyword)
      : index_(std::ranges::find(reasons, std::string_view{keyword}, &ReasonText::keyword) -
               reasons.begin()) {
    if (index_ == reasons.size()) throw std::invalid_argument{"there is no such reason"};
  }

  const ReasonText& text() const { return reasons[index_]; }

 private:
  std::size_t index_;
};

/// Not fatal.
Error error_for(Reason reason, std::vector<std::string> arguments = {});
/// A line of chat from the server itself.
Chat notice_for(Reason reason);

}  // namespace interlace
