#pragma once

#include <cstdint>
#include <optional>

#include "client/audio/round_sounds.hpp"
#include "client/screens/demo/demo_player.hpp"
#include "client/screens/match/chat.hpp"
#include "client/screens/match/invitation.hpp"

namespace interlace {

/// What lies one press behind the yard.
enum class LobbySheet : std::uint8_t { game, players, hall };

/// The face of the lobby: the yard, and around it the game, the way in and Start.
class YardPage {
 public:
  YardPage(App& app, Match& match, ChatField& chat, Invitation& invitation)
      : app_(&app), match_(&match), chat_(&chat), invitation_(&invitation) {}

  /// To be called whenever the match may have changed.
  void observe(const Happenings& happenings, Time now);
  /// Returns the sheet that was asked for.
  std::optional<LobbySheet> show(Ui& ui);
  /// For a room. Returns the place for its buttons.
  Rect draw_projected(Ui& ui);

 private:
  bool show_game(Ui& ui, const Rect& area);
  void draw_yard(Ui& ui, const Rect& area);
  bool show_players(Ui& ui, const Rect& area) const;
  void show_start(Ui& ui, Rect& column);
  void show_chat(Ui& ui, Rect area);

  App* app_;
  Match* match_;
  ChatField* chat_;
  Invitation* invitation_;
  BoardScene scene_;
  std::optional<RoundSounds> sounds_;  // while there is a yard
  DemoPlayer demo_;
};

}  // namespace interlace
