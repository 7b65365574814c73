#include "server/room/round/star_chart.hpp"

#include <algorithm>

#include "proto/files/stage_file.hpp"

namespace interlace {
namespace {

/// Someone's own stage may have the name of one that is built in, and earns nothing for it.
std::optional<int> place_in_campaign(const SharedStage& stage) {
  const std::vector<SharedStage>& stages = built_in_stages();
  const auto found = std::ranges::find(stages, stage);
  return found != stages.end() ? std::optional{static_cast<int>(found - stages.begin())} : std::nullopt;
}

int stars_in(const GameView& view) {
  return view.phase == Phase::over && view.haul ? view.haul->stars.value_or(0) : 0;
}

}  // namespace

void StarChart::note_result(const GameView& view, bool is_on_shelf) {
  const SharedStage& stage = view.rules.stage;
  const bool is_built_in = place_in_campaign(stage).has_value();
  if ((is_built_in || is_on_shelf) &&
      add_stars(stars_, {{is_built_in ? stage->name : course_of(*stage), stars_in(view)}}))
    output_->stars = stars_;
}

Campaign StarChart::shown(const Rules& rules, bool all_open) const {
  Campaign campaign{.all_open = all_open};
  const auto present = place_in_campaign(rules.stage);
  for (int place = 0; const SharedStage& stage : built_in_stages()) {
    const bool is_open = all_open || place == 0 || campaign.stars.back() > 0 || stars_of(stage->name) > 0;
    campaign.stars.push_back(stars_of(stage->name));
    if (is_open) campaign.open.push_back(place);
    if (is_open && present == place - 1) campaign.next = stage->name;
    ++place;
  }
  return campaign;
}

SharedStage StarChart::stage_after(const GameView& view) {
  const auto place = place_in_campaign(view.rules.stage);
  const bool has_next = place && stars_in(view) > 0 && *place + 1 < std::ssize(built_in_stages());
  return has_next ? built_in_stages()[*place + 1] : SharedStage{};
}

}  // namespace interlace
