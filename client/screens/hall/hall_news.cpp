#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "client/languages/labels.hpp"
#include "client/screens/hall/hall.hpp"
#include "client/ui/sizes.hpp"

namespace interlace {
namespace {

std::string hall_table_label(const Translator& tr, const Match& match, const HallView& hall) {
  if (match.is_visiting()) return tr("Watching table {}", hall.table);
  return hall.top ? tr("Top table") : tr("Table {}", hall.table);
}

std::string hall_standing_label(const Translator& tr, const Match& match, const HallView& hall) {
  const View& view = match.view();
  if (hall.place && view.phase == Phase::playing) return tr("Crew {} of {}", *hall.place, hall.tables);
  if (!view.cup || view.cup->played == 0 || !match.is_seated())
    return view.phase == Phase::lobby ? tr("{} in the hall", players_label(tr, hall.players)) : "";
  const std::optional own = match.lineup().players().front().seat;
  const auto line = std::ranges::find(view.cup->standings, own, &CupStanding::seat);
  if (line == view.cup->standings.end()) return {};
  return tr("You are {} of {}", line->place, std::max(line->place, hall.players));
}

std::string hall_wait_label(const Translator& tr, const View& view) {
  if (view.next_in) return tr("Next round in {} s", *view.next_in);
  if (!view.hall || view.hall->playing == 0) return {};
  if (view.phase == Phase::lobby) return tr("You play in the next round.");
  if (view.hall->ends_in) return tr("Ends in {} s", *view.hall->ends_in);
  if (view.phase == Phase::playing) return {};
  return tr.plural("{} table still plays", "{} tables still play", view.hall->playing);
}

}  // namespace

std::string hall_news(const Translator& tr, const Match& match) {
  std::vector<std::string> parts;
  if (const auto& hall = match.view().hall)
    parts = {hall_table_label(tr, match, *hall), hall_standing_label(tr, match, *hall)};
  parts.push_back(hall_wait_label(tr, match.view()));
  std::erase(parts, "");
  return fmt::to_string(fmt::join(parts, " · "));
}

void draw_hall_news(Ui& ui, const Rect& area, const Match& match) {
  const std::string news = hall_news(ui.tr, match);
  if (news.empty()) return;
  const TextStyle style{text_size::large, palette::accent, Align::centre, true};
  const Rect plate = area.centred(std::min(area.w, ui.canvas.width_of(news, style) + 2 * gap), area.h);
  ui.canvas.rounded(plate, control_radius, palette::night);
  ui.canvas.text(news, plate.inset(tight_gap, 0), style);
}

}  // namespace interlace
