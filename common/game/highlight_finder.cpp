#include "common/game/highlight_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

constexpr int ticks_between_highlights = 3 * ticks_per_second;
/// A lone push or a single row is a highlight only in a round that has nothing better.
constexpr int least_worth = 20;
constexpr int most_company = 10;

int worth_of(const Highlight& highlight) {
  switch (highlight.kind) {
    case Feat::chain: return highlight.count == 1 ? 4 : 20 * highlight.count;
    case Feat::clear: return highlight.count == 1 ? 8 : 22 * highlight.count - 18;
    case Feat::steal: return 52;
    case Feat::assist: return 46;
    case Feat::delivery: return 22 + 10 * std::min(highlight.count, 4);
    case Feat::knockout: return 24;
    default: return 0;
  }
}

Columns box_of(const Piece& piece) {
  return {std::max(0, piece.col), piece.col + box_size};
}

Columns joined(Columns a, Columns b) {
  return {std::min(a.first, b.first), std::max(a.last, b.last)};
}

/// Says who and where for the events of one tick.
class Witness {
 public:
  Witness(const View& view, std::span<const Event> events) : view_(&view), events_(events) {}

  std::optional<Highlight> of(const Event& event) const {
    using Found = std::optional<Highlight>;
    return std::visit(
        Overloaded{[&](const Pushed& push) -> Found { return chain(push); },
                   [&](const Locked& lock) -> Found { return cleared_by(lock); },
                   [&](const Stole& steal) -> Found { return against(Feat::steal, steal.seat, steal.from); },
                   [&](const Assisted& help) -> Found { return against(Feat::assist, help.seat, help.to); },
                   [&](const Delivered& delivery) -> Found { return delivered(delivery); },
                   [&](const KnockedOut& out) -> Found { return by(Feat::knockout, out.seat, out.lane); },
                   [](const auto&) -> Found { return std::nullopt; }},
        event);
  }

 private:
  std::string name_of(Seat seat) const {
    const SeatView* found = view_->find(seat);
    return found != nullptr ? found->name : std::string{};
  }

  /// Of a piece that has just settled, the view has only the successor.
  Columns place_of(Seat seat) const {
    for (const Event& event : events_) {
      const auto* lock = std::get_if<Locked>(&event);
      if (lock != nullptr && lock->seat == seat && lock->piece) return box_of(*lock->piece);
    }
    const SeatView* found = view_->find(seat);
    if (found == nullptr) return {0, view_->board.width()};
    return found->piece ? box_of(*found->piece) : view_->lane(seat);
  }

  Highlight by(Feat kind, std::optional<Seat> seat, Columns columns, int count = 0) const {
    columns.last = std::min(columns.last, view_->board.width());
    return {kind, view_->tick, seat, seat ? name_of(*seat) : std::string{}, {}, count, columns};
  }

  Highlight against(Feat kind, Seat seat, Seat other) const {
    Highlight highlight = by(kind, seat, joined(place_of(seat), place_of(other)));
    highlight.other = name_of(other);
    return highlight;
  }

  Highlight chain(const Pushed& push) const {
    Columns columns = place_of(push.seat);
    for (const Seat seat : push.moved) columns = joined(columns, place_of(seat));
    for (const Crate& crate : view_->crates) {
      if (push.crates.contains(crate.id)) columns = joined(columns, box_of(crate.piece));
    }
    return by(Feat::chain, push.seat, columns, push.moved.size() + push.crates.size());
  }

  /// Several pieces may settle in one tick, each with rows of its own, and one may reach into two sections.
  std::optional<Highlight> cleared_by(const Locked& lock) const {
    if (!lock.piece) return std::nullopt;
    std::set<int> rows;
    for (const Event& event : events_) {
      const auto* clear = std::get_if<Cleared>(&event);
      if (clear == nullptr) continue;
      const Columns section = sections_of(view_->board.width(), view_->rules.section_width)[clear->section];
      for (const Cell cell : cells_of(*lock.piece, view_->rules.pieces)) {
        if (section.contains(cell.col) && std::ranges::count(clear->rows, cell.row) > 0)
          rows.insert(cell.row);
      }
    }
    if (rows.empty()) return std::nullopt;
    return by(Feat::clear, lock.seat, box_of(*lock.piece), static_cast<int>(rows.size()));
  }

  std::optional<Highlight> delivered(const Delivered& delivery) const {
    if (delivery.by.empty()) return std::nullopt;
    return by(Feat::delivery, *delivery.by.begin(), box_of(delivery.piece), delivery.by.size());
  }

  const View* view_;
  std::span<const Event> events_;
};

}  // namespace

bool HighlightFinder::is_notable(std::span<const Event> events) {
  return std::ranges::any_of(events, [](const Event& event) {
    return std::holds_alternative<Pushed>(event) || std::holds_alternative<Cleared>(event) ||
           std::holds_alternative<Delivered>(event) || std::holds_alternative<KnockedOut>(event);
  });
}

void HighlightFinder::observe(const View& view, std::span<const Event> events) {
  const Witness witness{view, events};
  for (const Event& event : events) {
    const auto highlight = witness.of(event);
    if (!highlight || highlight->name.empty()) continue;
    note({*highlight, worth_of(*highlight)});
    if (highlight->kind != Feat::chain && has_winners(view.rules)) follow_lead(view, *highlight);
  }
}

Highlights HighlightFinder::finish(const View& last) {
  if (latest_) keep(*std::exchange(latest_, std::nullopt));
  if (last_lead_ && outcome_of(last).winners.contains(*last_lead_->seat)) {
    // The later it came, the more it decided.
    Rated lead{*last_lead_, 25 + 45 * last_lead_->tick / std::max(1, last.tick)};
    std::erase_if(kept_, [&](const Rated& it) {
      if (std::abs(it.highlight.tick - last_lead_->tick) >= ticks_between_highlights) return false;
      if (it.worth > lead.worth) lead = it;
      return true;
    });
    keep(lead);
  }
  if (kept_.empty()) {
    const auto first = std::ranges::max_element(last.seats, {}, &SeatView::score);
    const Columns columns = first != last.seats.end() ? last.lane(first->seat) : Columns{0, 1};
    return {{}, {.tick = last.tick, .columns = columns}};
  }
  Highlights found{.best = kept_.front().highlight};
  for (const Rated& rated : kept_) {
    if (rated.worth >= least_worth || found.all.empty()) found.all.push_back(rated.highlight);
  }
  std::ranges::sort(found.all, {}, &Highlight::tick);
  return found;
}

void HighlightFinder::note(Rated rated) {
  if (latest_ && rated.highlight.tick - latest_->highlight.tick >= ticks_between_highlights)
    keep(*std::exchange(latest_, std::nullopt));
  if (!latest_) {
    latest_ = std::move(rated);
    return;
  }
  const Columns here = rated.highlight.columns;
  const Columns there = latest_->highlight.columns;
  const bool is_near = here.first < there.last && there.first < here.last;
  if (is_near) rated.company = ++latest_->company;
  if (rated.worth > latest_->worth) latest_ = std::move(rated);
}

/// The best come first.
void HighlightFinder::keep(Rated rated) {
  rated.worth += std::min(std::exchange(rated.company, 0), most_company);
  const auto place = std::ranges::upper_bound(kept_, rated.worth, std::greater{}, &Rated::worth);
  kept_.insert(place, std::move(rated));
  if (kept_.size() > most_highlights) kept_.pop_back();
}

void HighlightFinder::follow_lead(const View& view, const Highlight& cause) {
  const SeatSet leaders = outcome_of(view).winners;
  const bool is_tie = view.teams.empty() ? leaders.size() != 1 : leaders == view.in_round();
  if (is_tie || leaders.empty()) return;
  const SeatSet before = std::exchange(leaders_, leaders);
  if (before.empty() || !(before & leaders).empty()) return;
  last_lead_ = cause;
  last_lead_->kind = Feat::lead;
  last_lead_->seat = leaders.contains(*cause.seat) ? *cause.seat : *leaders.begin();
  last_lead_->name = view.find(*last_lead_->seat)->name;
  last_lead_->other.clear();
  last_lead_->count = 0;
}

}  // namespace interlace
