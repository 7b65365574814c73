#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/draw/board/viewport.hpp"
#include "client/model/ceremony.hpp"
#include "client/model/match.hpp"
#include "client/screens/results/verdict.hpp"
#include "client/ui/ui.hpp"

// The parts from which a player's results and the projector's are put together.

namespace interlace {

/// One pass over a page of the results.
struct ResultsPass {
  Ui& ui;
  const Match& match;
  const View& view;
  Look look;
  Audience audience;
  ResultsPage page;
  Duration age;
  Verdict verdict;
  bool is_told = true;  // the buttons wait for that

  /// From 0 to 1 as something arrives that is due so long after its page. With reduced motion, all is there.
  float arrival(Duration due, Duration length = 400ms) const;
  /// Which of so many leaves is up, of something that is too long to show at once.
  int leaf(int leaves, Duration each) const { return static_cast<int>(age / each % std::max(1, leaves)); }
};

// celebration.cpp
/// A glow and confetti over the whole window, behind all else.
void draw_festivities(const ResultsPass& pass, Color color, Duration due);
/// The outcome, the places of this window's players, and then the awards in turn.
void draw_story(const ResultsPass& pass, const Rect& area);
/// The verdict in one line, with the stars or the teams' scores at its right.
void draw_headline(const ResultsPass& pass, Rect area);
void draw_record_ribbon(const ResultsPass& pass, const Rect& area, float size);

// cast.cpp
/// The dockhands of the winners, or else of the crew, and between them a stage's stars.
void draw_cast(const ResultsPass& pass, const Rect& area);

// award_cards.cpp
/// Those that everyone is shown, side by side. In the story they arrive one after another.
void draw_awards(const ResultsPass& pass, const Rect& area);
/// The rest of those that this window's players hold.
std::vector<Award> own_further_awards(const ResultsPass& pass);
void draw_further_awards(const ResultsPass& pass, const Rect& area, std::span<const Award> awards);
Color medal_color(int place);

// ranks.cpp
struct RankLine {
  int place = 1;
  SeatView who;
  bool gone = false;  // and so without a seat
  std::int64_t points = 0;
  std::optional<int> gained;
};

std::vector<RankLine> round_ranks(const View& view);
std::vector<RankLine> cup_ranks(const View& view);
/// Everyone, in as many columns as lets the letters be largest.
void draw_ranks(const ResultsPass& pass, const Rect& area, std::span<const RankLine> lines);
void draw_rank_name(Ui& ui, const Rect& area, const RankLine& line, TextStyle style);

// own_places.cpp
/// Those of this window's players, unless there is nobody else.
std::vector<RankLine> own_lines(const ResultsPass& pass, std::span<const RankLine> all);
float own_places_height(std::size_t count);
/// In the round, or on the podium's page in the cup.
void draw_own_places(const ResultsPass& pass, const Rect& area, std::span<const RankLine> all);

// podium.cpp
std::string cup_headline(const Translator& tr, const View& view);
std::string next_round_label(const Translator& tr, const Cup& cup, const GameBrief& same_game);
/// With all who are not on it at its side. Given `deeper`, those go on its left, and reach so much further
/// down.
void draw_podium(const ResultsPass& pass, Rect area, float deeper = 0);

// tallies.cpp
void show_tallies(Ui& ui, Rect area, const Match& match);

}  // namespace interlace
