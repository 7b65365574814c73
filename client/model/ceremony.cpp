#include "client/model/ceremony.hpp"

#include <algorithm>
#include <vector>

namespace interlace {
namespace {

struct TimedPage {
  ResultsPage page;
  std::chrono::seconds length;
};

ResultsPage resting_page(const View& view, Audience audience) {
  if (!view.cup) return audience == Audience::player ? ResultsPage::story : ResultsPage::scores;
  return view.cup->is_over() ? ResultsPage::podium : ResultsPage::standings;
}

std::vector<TimedPage> opening_pages(const View& view, Audience audience) {
  const ResultsPage last = resting_page(view, audience);
  const TimedPage story{ResultsPage::story, view.awards.empty() ? 5s : 10s};
  if (audience != Audience::room) {
    const bool leads_to_standings = audience == Audience::player && last == ResultsPage::standings;
    return leads_to_standings ? std::vector{story} : std::vector<TimedPage>{};
  }
  std::vector pages{story};
  if (last == ResultsPage::podium) pages.insert(pages.begin(), {ResultsPage::podium, 20s});
  if (view.cup) pages.push_back({ResultsPage::scores, 5s});
  return pages;
}

}  // namespace

Ceremony::Showing Ceremony::showing(const View& view, Audience audience, Time now) const {
  // A story is told once.
  if (chosen_ == ResultsPage::story) return {*chosen_, now - start_};
  Duration age = now - since_;
  if (chosen_ == ResultsPage::scores) return {*chosen_, age};
  if (chosen_) return {resting_page(view, audience), age};
  for (const auto& [page, length] : opening_pages(view, audience)) {
    if (age < length) return {page, age};
    age -= length;
  }
  return {resting_page(view, audience), age};
}

bool Ceremony::is_told(const View& view, Audience audience, Time now) const {
  const auto people = std::ranges::count(view.seats, false, &SeatView::bot);
  return audience == Audience::classic_player || people < 2 || view.awards.empty() ||
         now - start_ >= story_length;
}

void Ceremony::turn_to(ResultsPage page, Time now) {
  chosen_ = page;
  since_ = now;
}

ResultsPage page_after(ResultsPage page, const View& view, Audience audience) {
  if (page == ResultsPage::story) return ResultsPage::scores;
  return page == ResultsPage::scores && view.cup ? resting_page(view, audience) : ResultsPage::story;
}

}  // namespace interlace
