#pragma once

#include <span>
#include <string>

#include "client/model/match.hpp"
#include "client/ui/ui.hpp"

// A hall: where one stands in it, all its tables at once, and how its host runs it.

namespace interlace {

// hall_news.cpp
/// One's table, one's place, and what is being waited for. Empty if there is nothing to say.
std::string hall_news(const Translator& tr, const Match& match);
/// On a plate, as wide as it needs, in the middle of the area.
void draw_hall_news(Ui& ui, const Rect& area, const Match& match);

// wall.cpp
/// Whether there is more than the one table to show.
bool has_wall(const Match& match);
/// Every table small, in as many columns as let them be largest.
void draw_wall(Ui& ui, const Rect& area, const Match& match);
void draw_cup_leaders(Ui& ui, Rect area, const Cup& cup, float line_height);

// hall_sheet.cpp
/// The host's choices, and who sits where.
void show_hall_sheet(Ui& ui, Rect area, Match& match);

}  // namespace interlace
