#include "client/screens/results/verdict.hpp"

#include "client/languages/labels.hpp"

namespace interlace {

Verdict verdict_of(const Translator& tr, const View& view) {
  if (!view.outcome || !view.game) return {};
  const Outcome& outcome = *view.outcome;
  const std::string words = text_of(tr, outcome.headline);
  Verdict verdict{.headline = words,
                  .figure = words,
                  .details = text_of(tr, outcome.details),
                  .festive = outcome.festive,
                  .stars = outcome.stars,
                  .winners = outcome.festive ? outcome.winners : SeatSet{},
                  .team = outcome.team};
  if (view.game->rivals) {
    verdict.margin = outcome.figure;
  } else if (!outcome.figure.empty()) {
    verdict.headline += "  " + outcome.figure;
    verdict.lead = words;
    verdict.figure = outcome.figure;
  }
  if (verdict.team) {
    verdict.color = team_color(*verdict.team);
  } else if (verdict.winners.size() == 1) {
    verdict.color = mixed(seat_color(*verdict.winners.begin()), palette::white, 0.2F);
  }
  return verdict;
}

bool is_new_high_score(const std::optional<HighScores>& scores, const View& view) {
  if (!scores || scores->rank != 1 || scores->entries.size() < 2 || !view.outcome || !view.game) return false;
  const ScoreEntry& best = scores->entries[0];
  const ScoreEntry& second = scores->entries[1];
  const bool beats_it =
      view.game->ranked_by == RankedBy::time ? best.ticks < second.ticks : best.score > second.score;
  return beats_it && std::ranges::any_of(view.seats, [&](const SeatView& seat) {
           return !seat.bot && view.outcome->scorers.contains(seat.seat);
         });
}

}  // namespace interlace
