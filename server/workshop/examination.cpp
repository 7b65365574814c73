#include "server/workshop/examination.hpp"

#include <algorithm>
#include <utility>

#include "common/base/bad_value.hpp"
#include "common/system/platform.hpp"
#include "server/bots/selfplay.hpp"
#include "server/workshop/stage_link.hpp"

namespace interlace {
namespace {

constexpr int longest_trial_ticks = 10 * 60 * ticks_per_second;
constexpr Duration longest_trial_work = 10s;

/// People deliver less than bots do, so the stars ask for these shares of the best run, as the campaign's do.
std::vector<int> stars_suggested_by(const std::vector<BotRun>& runs) {
  constexpr int step = 5;
  const int best = std::ranges::max(runs, {}, &BotRun::percent).percent;
  if (best == 0) return {};
  std::vector percents{35, 65, 90};
  for (int least = step; int& percent : percents) {
    percent = std::min(best, std::max(least, percent * best / 100 / step * step));
    least = percent + step;
  }
  return percents;
}

}  // namespace

StageReport report_on(const Examination& examination) {
  StageReport report;
  try {
    if (examination.text.size() > max_stage_text) throw BadValue{"the text is above 64 KiB"};
    report.stage = examination.stage ? examination.stage : stage_in(examination.text);
  } catch (const BadValue& fault) {
    return {.fault = fault.what(), .line = fault.line()};
  }
  StageCheck check = check_stage(report.stage);
  report.link = link_of(report.stage);
  report.problems = std::move(check.problems);
  report.can_be_won = check.can_be_won;
  return report;
}

void let_bots_try(const SharedStage& stage, const std::function<bool()>& is_wanted,
                  const std::function<void(BotRuns)>& tell) {
  BotRuns all;
  for (const int bots : {1, 2, 4}) {
    const Time end = platform::now() + longest_trial_work;
    const Selfplay round{.bots = bots,
                         .ticks = longest_trial_ticks,
                         .rules = with_stage({}, stage),
                         .seed = 1,
                         .goes_on = [&] { return is_wanted() && platform::now() < end; }};
    const View last = play_through(round, [](const Step&) {});
    const Haul& haul = last.haul.value();
    all.runs.push_back({bots, 100 * haul.delivered / std::max(1, haul.total.value_or(0)),
                        haul.stars.value_or(0), last.phase == Phase::over});
    all.suggested = stars_suggested_by(all.runs);
    all.done = bots == 4;
    tell(all);
  }
}

}  // namespace interlace
