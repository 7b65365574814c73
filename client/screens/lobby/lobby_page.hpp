#pragma once

#include <cstdint>
#include <optional>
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

  /// Remembers the game that is chosen or begun. True if the pictures have moved.
  bool update(Time now);
  /// Keys that start the round, add a player or mark one ready. True if the event was one.
  bool handle(const InputEvent& event);
  void show(Ui& ui);

 private:
  void show_local_columns(Ui& ui, Rect area);
  void show_networked_columns(Ui& ui, const Rect& area);
  void show_own_players(Ui& ui, const Rect& area, int columns);
  void show_chat(Ui& ui, const Rect& area);
  void show_buttons(Ui& ui, Rect area);
  void show_projector_buttons(Ui& ui, Rect line);
  void set_arranging(Focus& focus, bool arranging);

  App* app_;
  Match* match_;
  ChatField* chat_;
  NameFields* names_;
  Invitation* invitation_;
  LeaveRoom leave_;
  bool arranging_ = false;      // a projector shows the players' lobby meanwhile
  std::optional<Rules> rules_;  // as last seen, while in the lobby
  std::int64_t shown_beat_ = 0;
};

}  // namespace interlace
