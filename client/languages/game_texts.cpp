#include "client/languages/game_texts.hpp"

#include "client/languages/labels.hpp"

namespace interlace {
namespace {

std::string goal_in_time(const Translator& tr, const Rules& rules, const std::string& time) {
  switch (rules.mode) {
    case Mode::cargo: return tr("Push as many crates into their docks as you can in {}.", time);
    case Mode::tug: return tr("Push the gold onto your ground. The team ahead after {} wins.", time);
    case Mode::versus: return tr("Whoever has the most points after {} wins.", time);
    case Mode::coop: break;
  }
  if (!rules.goal_rows) return tr("Score as many points as you can in {}.", time);
  return tr.plural("Clear {} row before {} is up.", "Clear {} rows before {} is up.", *rules.goal_rows, time);
}

std::string goal_without_limit(const Translator& tr, const Rules& rules) {
  switch (rules.mode) {
    case Mode::cargo: return tr("Push the crates into their docks. Each miss costs a life.");
    case Mode::tug: return tr("Push the gold onto your ground. The team ahead at the end wins.");
    case Mode::versus: return tr("Whoever has the most points at the end wins.");
    case Mode::coop: break;
  }
  if (!rules.goal_rows) return tr("Clear rows for points, and last as long as you can.");
  return tr.plural("Clear {} row as fast as you can.", "Clear {} rows as fast as you can.", *rules.goal_rows);
}

}  // namespace

std::string game_sentence(const Translator& tr, Preset preset) {
  switch (preset) {
    case Preset::cargo: return tr("Push each crate into its dock, and clear rows to win lives back.");
    case Preset::tug: return tr("Two teams. Push the gold crates onto your own ground.");
    case Preset::versus: return tr("Most points wins. Shove your rivals.");
    case Preset::original: return tr("Odd shapes, no drop and no second chance.");
    case Preset::sprint: return tr("For one: clear 40 rows against the clock.");
    case Preset::standard: break;
  }
  return tr("Clear rows together, for one score.");
}

std::string goal_line(const Translator& tr, const Rules& rules) {
  if (rules.stage) {
    const Star first = rules.stage->stars.front();
    return first.rows == 0 ? tr("Deliver {}% of the crates to win a star.", first.percent)
                           : tr("Deliver {}% of the crates, and clear rows, to win a star.", first.percent);
  }
  return rules.time_limit_ticks ? goal_in_time(tr, rules, clock_label(*rules.time_limit_ticks))
                                : goal_without_limit(tr, rules);
}

}  // namespace interlace
