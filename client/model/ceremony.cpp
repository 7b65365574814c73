#include "client/model/ceremony.hpp"

#include <algorithm>
#include <vector>

namespace interlace {
namespace {

struct TimedPage {
  ResultsPage page;
  std::chrono::seconds length;
};

ResultsPage resting_page(const View& view) {
  if (!view.cup) return ResultsPage::scores;
  return view.cup->is_over() ? ResultsPage::podium : ResultsPage::standings;
}

std::vector<TimedPage> opening_pages(const View& view, Audience audience) {
  const bool ends_cup = resting_page(view) == ResultsPage::podium;
  if (audience != Audience::room) {
    if (ends_cup || audience == Audience::classic_player) return {};
    return {{ResultsPage::celebration, view.awards.empty() ? 3s : 6s}};
  }
  std::vector pages{ends_cup ? TimedPage{ResultsPage::podium, 20s} : TimedPage{ResultsPage::celebration, 4s}};
  if (!view.awards.empty()) pages.push_back({ResultsPage::awards, 8s});
  if (view.cup) pages.push_back({ResultsPage::scores, 5s});
  return pages;
}

}  // namespace

Ceremony::Showing Ceremony::showing(const View& view, Audience audience, Time now) const {
  Duration age = now - since_;
  if (chosen_ && *chosen_ <= ResultsPage::scores) return {*chosen_, age};
  if (chosen_) return {resting_page(view), age};
  for (const auto& [page, length] : opening_pages(view, audience)) {
    if (age < length) return {page, age};
    age -= length;
  }
  return {resting_page(view), age};
}

void Ceremony::turn_to(ResultsPage page, Time now) {
  chosen_ = page;
  since_ = now;
}

std::optional<ResultsPage> page_after(ResultsPage page, const View& view, Audience audience) {
  const bool has_awards_page = audience == Audience::room && !view.awards.empty();
  if (page == ResultsPage::scores && view.cup) return resting_page(view);
  if (page != ResultsPage::awards && has_awards_page) return ResultsPage::awards;
  if (page == ResultsPage::scores) return std::nullopt;
  return page == ResultsPage::celebration ? resting_page(view) : ResultsPage::scores;
}

}  // namespace interlace
