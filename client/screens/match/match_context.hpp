#pragma once

#include <functional>
#include <string>

#include "client/draw/board_scene.hpp"
#include "client/model/ceremony.hpp"
#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/match/invitation.hpp"
#include "client/screens/results/play_of_round.hpp"
#include "client/screens/screens.hpp"

// A match is one screen with a face for each phase. Each face has a file, and these are their shared parts.

namespace interlace {

struct NameDraft {
  Seat seat = 0;
  std::string text;
  std::optional<Time> edited;
  bool unsent = false;
};

struct MatchContext {
  App* app = nullptr;
  Match match;
  std::function<void()> leave;  // asks first, if that would end the game for others
  bool runs_server = false;     // or knows its admin password
  BoardScene scene;
  PlayLoop play_loop;
  Invitation invitation;
  Ceremony ceremony;
  std::string chat_draft;
  bool chatting = false;  // the field has been opened, and not yet closed
  std::optional<NameDraft> renaming;
  bool menu_open = false;
  bool paused_here = false;  // so that leaving the menu resumes
  bool opened_to_watch = false;
  bool arranging = false;            // a projector shows the players' lobby meanwhile
  std::optional<Rules> lobby_rules;  // as last seen, while in the lobby
  std::int64_t shown_beat = 0;       // of the games' pictures

  bool is_typing() const { return chatting || renaming; }
  bool is_networked() const { return !match.join_addresses().empty(); }
  /// Whether this is the room's screen. One that was opened as such stays so while gamepads sit at it.
  bool is_projector() const;
  /// Whether a person at another window has a seat.
  bool has_guests() const;
  /// Whether one person is playing, here, and is the host.
  bool is_solo() const { return match.is_host() && match.lineup().players().size() == 1 && !has_guests(); }
  bool may_take_host_role() const {
    return runs_server && !match.is_host() && match.is_seated() && !match.server_is_release_one();
  }
  Look look() const { return app->look(match.view().rules, match.lineup().seats()); }
  LayoutOwners owners() const;
  /// What to press for the chat.
  std::string chat_key() const;
};

/// That of a column of the lobby.
inline constexpr float main_button_width = 397;

void show_lobby(Ui& ui, MatchContext& context);
/// Keys that start the round, add a player or mark one ready. True if the event was one.
bool handle_in_lobby(const InputEvent& event, MatchContext& context);
/// Remembers the game that is chosen or begun. True if the lobby's pictures have moved.
bool follow_lobby(MatchContext& context, Time now);
/// Of those at this window, by their controls.
void remember_names(MatchContext& context);
/// "Manage players" for the host, and the way back to that for one who has handed the role on.
void show_host_button(Ui& ui, const Rect& area, MatchContext& context);
ScreenPtr invitation_screen(App& app, MatchContext& context);

/// What a guest has in place of Start, at the right of the area.
void show_ready_buttons(Ui& ui, Rect area, Match& match, const std::string& key);

void show_round(Ui& ui, MatchContext& context);
/// The keys for the menu and the chat, or for starting over.
std::string round_keys_hint(const Ui& ui, const MatchContext& context);
/// Returns where the board is.
Rect show_projector_round(Ui& ui, MatchContext& context);
/// The seconds left, and how the round is won. `large` is for the projector.
void draw_countdown(Ui& ui, const Rect& board, const View& view, bool large);
/// With no network the menu is a pause too.
void set_round_menu(MatchContext& context, bool open);
void show_round_menu(Ui& ui, MatchContext& context);
/// For those whose menu is closed.
void draw_pause_notice(Ui& ui, const Match& match);

void show_results(Ui& ui, MatchContext& context);
/// At the end of a built-in stage that someone here has played.
void keep_stars(MatchContext& context);
/// Whether this window is offered the ways out of the results that take everyone along.
bool leads_results(const Match& match);

/// How long a line of chat shows in a round.
inline constexpr Duration chat_line_time = 12s;
/// The latest lines that are younger than `age`, from the bottom of the area up.
void draw_chat_lines(Ui& ui, const Rect& area, const Match& match, Duration age);

// typing.cpp
void open_chat(MatchContext& context, Focus& focus);
void show_chat_field(Ui& ui, const Rect& area, MatchContext& context);
void show_name_field(Ui& ui, const Rect& area, const LocalPlayer& player, const SeatView& seat,
                     MatchContext& context);
/// For a name that was being typed when the lobby closed.
void show_late_name_field(Ui& ui, MatchContext& context);
/// Sends what has been typed of a name, if that has not gone yet.
void send_name(MatchContext& context);
/// Closes a field that has lost the focus.
void follow_typing(MatchContext& context, const Focus& focus, Time now);
void reset_focus_unless_typing(MatchContext& context, Focus& focus);

}  // namespace interlace
