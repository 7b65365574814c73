#include "server/hub/feed.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "proto/wire/view_write.hpp"

namespace interlace {
namespace {

constexpr std::size_t kept_events = 256;
/// A reader who has stopped keeps one epoch alive.
constexpr std::size_t most_moves_in_epoch = 256;

bool same_but_for_tick(View& view, const View& other) {
  const int tick = std::exchange(view.tick, other.tick);
  const bool same = view == other;
  view.tick = tick;
  return same;
}

template <class T>
void keep_latest(std::deque<T>& kept, std::vector<T> more, std::size_t most) {
  std::ranges::move(more, std::back_inserter(kept));
  while (kept.size() > most) kept.pop_front();
}

template <class T>
std::vector<T> last_of(const std::deque<T>& kept, std::uint64_t count) {
  return {kept.end() - static_cast<std::ptrdiff_t>(std::min<std::uint64_t>(count, kept.size())), kept.end()};
}

/// Those that have moved since, as they were in this frame, in seat order.
std::vector<const SeatView*> moved_since(const Frame& frame) {
  const std::span moves = std::span{frame.epoch->old_seats}.subspan(frame.old_seats_end);
  std::vector<const SeatView*> seats;
  seats.reserve(moves.size());
  for (const SeatView& old : moves) {
    const auto place = std::ranges::lower_bound(seats, old.seat, {}, &SeatView::seat);
    if (place == seats.end() || (*place)->seat != old.seat) seats.insert(place, &old);
  }
  return seats;
}

/// Null if they have not changed since.
const std::vector<Crate>* crates_in(const Frame& frame) {
  const auto& old = frame.epoch->old_crates;
  return frame.old_crates_end < old.size() ? &old[frame.old_crates_end] : nullptr;
}

View view_in(const Frame& frame) {
  View view = frame.epoch->view;
  for (const SeatView* seat : moved_since(frame)) view.find_or_add(seat->seat) = *seat;
  if (const auto* crates = crates_in(frame)) view.crates = *crates;
  return view;
}

}  // namespace

void Feed::publish(View view, std::vector<Event> events) {
  std::vector<Moment> moments = moments_in(view, events);
  if (epoch_ && events.empty() && moments.empty() && same_but_for_tick(view, epoch_->view)) {
    note_tick(view.tick);
    return;
  }
  begin_epoch(std::move(view));
  note_news(std::move(events), std::move(moments));
}

void Feed::publish(Moves moves, std::vector<Event> events) {
  note_tick(moves.tick);
  if (moves.seats.empty()) return;
  if (epoch_->old_seats.size() >= most_moves_in_epoch) begin_epoch(epoch_->view);
  for (SeatView& seat : moves.seats) {
    SeatView& shown = epoch_->view.find_or_add(seat.seat);
    seat.danger = shown.danger;
    seat.alarm = shown.alarm;
    if (seat != shown) epoch_->old_seats.push_back(std::exchange(shown, std::move(seat)));
  }
  if (moves.crates != epoch_->view.crates)
    epoch_->old_crates.push_back(std::exchange(epoch_->view.crates, std::move(moves.crates)));
  if (events.empty() && epoch_->old_seats.size() == latest_.old_seats_end) return;
  const bool has_push =
      std::ranges::any_of(events, [](const Event& it) { return std::holds_alternative<Pushed>(it); });
  std::vector<Moment> moments = has_push ? moments_in(epoch_->view, events) : std::vector<Moment>{};
  note_news(std::move(events), std::move(moments));
}

void Feed::withdraw() {
  if (!std::exchange(epoch_, nullptr)) return;
  latest_.epoch.reset();
  finder_ = {};
  hints_ = {};
}

std::shared_ptr<const View> Feed::shared_view() {
  if (!shared_) shared_ = std::make_shared<const View>(view());
  return shared_;
}

State Feed::state_since(const Frame& seen) {
  State state = news_since(seen);
  state.view = shared_view();
  return state;
}

const std::string& Feed::line_since(const Frame& seen, bool as_snapshot) {
  const std::uint64_t since = seen.shows_view() ? seen.version : 0;
  const auto found = std::ranges::find_if(
      lines_, [&](const Line& it) { return it.since == since && it.is_snapshot == as_snapshot; });
  if (found != lines_.end()) return found->text;
  return lines_.emplace_back(Line{since, as_snapshot, write_line(seen, as_snapshot)}).text;
}

std::vector<Moment> Feed::moments_in(View& view, std::span<const Event> events) {
  std::vector<Moment> moments = finder_.observe(view, events);
  std::ranges::copy(hints_.observe(view, events), std::back_inserter(moments));
  return moments;
}

void Feed::begin_epoch(View view) {
  latest_.epoch = epoch_ = std::make_shared<Epoch>(Epoch{std::move(view)});
  latest_.old_seats_end = latest_.old_crates_end = 0;
}

void Feed::note_news(std::vector<Event> events, std::vector<Moment> moments) {
  ++latest_.version;
  latest_.old_seats_end = epoch_->old_seats.size();
  latest_.old_crates_end = epoch_->old_crates.size();
  latest_.events_end += events.size();
  latest_.moments_end += moments.size();
  // A past round's events may name shapes that the next rules lack.
  const std::size_t keep = view().phase == Phase::lobby ? 0 : kept_events;
  keep_latest(events_, std::move(events), keep);
  keep_latest(moments_, std::move(moments), keep);
  shared_.reset();
  lines_.clear();
}

void Feed::note_tick(int tick) {
  if (std::exchange(epoch_->view.tick, tick) == tick) return;
  shared_.reset();
  lines_.clear();
}

State Feed::news_since(const Frame& seen) const {
  if (!seen.shows_view()) return {};
  return {nullptr, last_of(events_, latest_.events_end - seen.events_end),
          last_of(moments_, latest_.moments_end - seen.moments_end)};
}

std::string Feed::write_line(const Frame& seen, bool as_snapshot) const {
  const State news = news_since(seen);
  if (as_snapshot || !seen.shows_view()) return encode_snapshot(view(), news.events, news.moments);
  if (seen.epoch == epoch_)
    return encode_moves(moved_since(seen), crates_in(seen), view(), news.events, news.moments);
  return encode_change(view_in(seen), view(), news.events, news.moments);
}

}  // namespace interlace
