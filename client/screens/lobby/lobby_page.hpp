#pragma once

#include <optional>

#include "client/screens/lobby/lobby_parts.hpp"
#include "client/screens/lobby/yard_page.hpp"
#include "client/screens/match/chat.hpp"
#include "client/screens/match/invitation.hpp"
#include "client/screens/match/name_fields.hpp"
#include "client/screens/match/room_parts.hpp"

namespace interlace {

/// What a match shows between rounds.
class LobbyPage {
 public:
  LobbyPage(App& app, Match& match, ChatField& chat, NameFields& names, Invitation& invitation,
            LeaveRoom leave);

  /// Remembers the game that is chosen or begun.
  void update();
  void observe(const Happenings& happenings, Time now) { yard_.observe(happenings, now); }
  /// Whether the players' keys move their pieces.
  bool shows_yard() const { return !sheet_ && match_->yard() != nullptr; }
  /// Keys that start the round, add a player, mark one ready or let phones join. True if the event was one.
  bool handle(const InputEvent& event);
  void show(Ui& ui);

 private:
  void show_sheet(Ui& ui);
  void show_tabs(Ui& ui, Rect& line);
  void show_players(Ui& ui, Rect area);
  void show_chat(Ui& ui, const Rect& area);
  void show_buttons(Ui& ui, Rect area);
  void show_projector_buttons(Ui& ui, Rect line);
  void set_sheet(Focus& focus, std::optional<LobbySheet> sheet);

  App* app_;
  Match* match_;
  ChatField* chat_;
  NameFields* names_;
  Invitation* invitation_;
  LeaveRoom leave_;
  YardPage yard_;
  CardDemos card_demos_;
  std::optional<LobbySheet> sheet_;
  std::optional<Rules> rules_;  // as last seen, while in the lobby
};

}  // namespace interlace
