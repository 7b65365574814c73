#pragma once

#include <functional>
#include <string>

#include "client/draw/board_scene.hpp"
#include "client/model/match.hpp"
#include "client/screens/app.hpp"
#include "client/screens/screens.hpp"

// A match is one screen with a face for each phase. Each face has a file, and these are their shared parts.

namespace interlace {

struct MatchContext {
  App* app = nullptr;
  Match match;
  std::function<void()> leave;  // asks first, if that would end the game for others
  BoardScene scene;
  std::string chat_draft;
  std::optional<Seat> renaming;
  std::string name_draft;
  bool chatting = false;   // in a round, where the field is otherwise hidden
  bool menu_open = false;  // without a pause, for one who may not pause

  bool is_networked() const { return !match.join_addresses().empty(); }
  Look look() const { return app->look(match.view().rules, match.lineup().seats()); }
  LayoutOwners owners() const;
};

inline constexpr const char* chat_field = "chat";

void show_lobby(Ui& ui, MatchContext& context);
/// Keys that start the round, add a player or mark one ready. True if the event was one.
bool handle_in_lobby(const InputEvent& event, MatchContext& context);
void show_player_cards(Ui& ui, Rect area, MatchContext& context);
float player_cards_height(const Lineup& lineup);
void show_rules(Ui& ui, const Rect& area, Match& match);

void show_round(Ui& ui, MatchContext& context);
void show_round_menu(Ui& ui, MatchContext& context);
void show_results(Ui& ui, MatchContext& context);

/// The latest lines that are younger than `age`, from the bottom of the area up.
void draw_chat_lines(Ui& ui, const Rect& area, const Match& match, Duration age);
/// True when Enter was pressed in it.
bool show_chat_field(Ui& ui, const Rect& area, MatchContext& context);

}  // namespace interlace
