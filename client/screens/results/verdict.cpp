#include "client/screens/results/verdict.hpp"

#include <algorithm>

#include "client/languages/labels.hpp"
#include "client/model/ceremony.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

Verdict sprint_verdict(const Translator& tr, const View& view) {
  if (!reaches_goal(view.rules, view.lines))
    return {.headline = tr.plural("{} row to go", "{} rows to go", *view.rules.goal_rows - view.lines)};
  const std::string time = stopwatch_label(view.tick);
  return {.headline = tr("Sprint finished!") + "  " + time, .lead = tr("Sprint finished!"), .figure = time};
}

Verdict team_verdict(const Translator& tr, const View& view) {
  const auto team = leading_team(view);
  if (!team) return {.headline = tr("A tie")};
  return {.headline = tr("Team {} wins!", team_label(tr, *team)),
          .color = team_color(*team),
          .winners = outcome_of(view).winners,
          .team = team};
}

Verdict rivals_verdict(const Translator& tr, const View& view) {
  if (!is_festive(view)) return {.headline = tr("Nobody scored")};
  const SeatSet winners = outcome_of(view).winners;
  std::vector<std::string> names;
  for (const Seat seat : winners) names.push_back(view.find(seat)->name);
  Verdict verdict{.winners = winners};
  if (winners.size() == 1) {
    verdict.headline = tr("{} wins!", name_label(tr, names.front()));
    verdict.color = mixed(seat_color(*winners.begin()), palette::white, 0.2F);
  } else {
    verdict.headline =
        tr("A tie: {}", winners.size() > 2 ? players_label(tr, winners.size()) : names_label(tr, names));
  }
  return verdict;
}

Verdict crew_verdict(const Translator& tr, const View& view) {
  const std::string score = score_label(view.score);
  const bool alone = view.in_round().size() == 1;
  return {.headline = alone ? tr("Score: {}", score) : tr("Team score: {}", score),
          .lead = alone ? tr("Score") : tr("Team score"),
          .figure = score};
}

Verdict verdict_by_game(const Translator& tr, const View& view) {
  if (view.rules.goal_rows) return sprint_verdict(tr, view);
  if (view.haul && view.haul->stars)
    return {.headline = is_festive(view) ? tr("Stage complete!") : tr("Not quite")};
  if (view.teams.size() == max_teams) return team_verdict(tr, view);
  return has_winners(view.rules) ? rivals_verdict(tr, view) : crew_verdict(tr, view);
}

}  // namespace

Verdict verdict_of(const Translator& tr, const View& view) {
  Verdict verdict = verdict_by_game(tr, view);
  verdict.festive = is_festive(view);
  if (verdict.figure.empty()) verdict.figure = verdict.headline;
  verdict.details = view.haul ? tr("Round over · Delivered: {} · Lost: {} · Rows: {} · Time: {}",
                                   view.haul->delivered, view.haul->lost, view.lines, clock_label(view.tick))
                              : tr("Round over · Rows: {} · Level: {} · Time: {}", view.lines, view.level,
                                   clock_label(view.tick));
  return verdict;
}

bool is_new_high_score(const std::optional<HighScores>& scores, const View& view) {
  if (!scores || scores->rank != 1 || scores->entries.size() < 2 ||
      merit_of(view.rules, scores->entries[0]) <= merit_of(view.rules, scores->entries[1])) {
    return false;
  }
  const Outcome outcome = outcome_of(view);
  return std::ranges::any_of(view.seats, [&](const SeatView& seat) {
    if (seat.bot || seat.score == 0) return false;
    if (!has_winners(view.rules)) return true;
    // One who wins by a handicap may not be the one whose score went into the table.
    return outcome.winners.contains(seat.seat) &&
           (seat.team || seat.score / (1 + seat.handicap) == outcome.score);
  });
}

}  // namespace interlace
