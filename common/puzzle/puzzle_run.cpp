#include "common/puzzle/puzzle_run.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace interlace {
namespace {

/// While the clock hurries, pieces fall a row in this many calls of `run_tick`.
constexpr int hurried_row_ticks = 4;

bool is_push_of_kind(const Event& event, PushKind kind, SeatSet people) {
  if (kind == PushKind::refused) {
    const auto* blocked = std::get_if<Blocked>(&event);
    return blocked != nullptr && people.contains(blocked->seat) &&
           !(blocked->by.empty() && blocked->crates.empty());
  }
  const auto* push = std::get_if<Pushed>(&event);
  if (push == nullptr || !people.contains(push->seat)) return false;
  switch (kind) {
    case PushKind::chain: return push->moved.size() + push->crates.size() > 1;
    case PushKind::turn: return push->action == Action::cw || push->action == Action::ccw;
    case PushKind::lift: return push->action == Action::up;
    default: return true;
  }
}

}  // namespace

PuzzleRun::PuzzleRun(Puzzle puzzle) : puzzle_(std::move(puzzle)), game_(puzzle_.setup) {
  restart();
}

void PuzzleRun::restart() {
  begin(false);
}

void PuzzleRun::demonstrate() {
  begin(true);
}

void PuzzleRun::play_solution() {
  moves_.emplace();
  demonstrate();
  while (status_ == PuzzleStatus::playing && !gives_up()) {
    game_.skip_idle_ticks(script_.empty() ? max_ticks : script_.back().tick);
    game_.run_tick();
    judge();
    take_due_steps();
    events_.clear();
  }
  moves_.reset();
}

void PuzzleRun::begin(bool demonstrating) {
  game_ = Game{puzzle_.setup};
  script_.clear();
  for (const Step& step : puzzle_.solution | std::views::reverse) {
    const auto* act = std::get_if<Act>(&step.deed);
    if (act != nullptr && (demonstrating || !puzzle_.people.contains(act->seat))) script_.push_back(step);
  }
  events_.clear();
  locks_ = {};
  pushes_ = 0;
  status_ = PuzzleStatus::playing;
  demonstrating_ = demonstrating;
  clock_runs_ = demonstrating || !script_.empty();
  judge();
  take_due_steps();
}

void PuzzleRun::apply(Seat seat, Action action) {
  if (demonstrating_ || seat < 0 || seat >= max_seats || !puzzle_.people.contains(seat)) return;
  clock_runs_ = true;
  take(Act{seat, action});
}

void PuzzleRun::run_tick() {
  const bool hurries = script_.empty() && playable().empty();
  if (!clock_runs_ && !hurries) return;
  int ticks = hurries ? std::max(1, gravity_interval(game_.rules(), game_.level()) / hurried_row_ticks) : 1;
  for (; ticks > 0 && status_ == PuzzleStatus::playing; --ticks) {
    game_.run_tick();
    judge();
    take_due_steps();
  }
}

std::vector<Event> PuzzleRun::take_events() {
  return std::exchange(events_, {});
}

View PuzzleRun::view() const {
  View view = game_.view();
  for (SeatView& seat : view.seats) {
    const auto left = pieces_left(seat.seat);
    if (!left) continue;
    if (*left == 0) {
      // If the round ended with that lock, the game has not taken the next piece away.
      seat.state = SeatState::waiting;
      seat.away = true;
      seat.piece.reset();
    }
    seat.next = seat.next.first(*left - (seat.piece ? 1 : 0));
  }
  return view;
}

Progress PuzzleRun::progress() const {
  const auto covered = std::ranges::count_if(
      puzzle_.goal.cover, [&](Cell cell) { return game_.field().board().at(cell) != Tile::empty; });
  return {game_.lines(), static_cast<int>(covered), pushes_,
          game_.standing().haul.value_or(Haul{}).delivered};
}

std::optional<int> PuzzleRun::pieces_left(Seat seat) const {
  if (!puzzle_.goal.pieces_each) return std::nullopt;
  return *puzzle_.goal.pieces_each - locks_[seat];
}

void PuzzleRun::take_due_steps() {
  for (; !script_.empty() && script_.back().tick <= game_.tick() && !gives_up(); script_.pop_back())
    take(script_.back().deed);
}

void PuzzleRun::take(const Deed& deed) {
  if (status_ != PuzzleStatus::playing) return;
  game_.apply(deed);
  judge();
}

void PuzzleRun::judge() {
  if (moves_) moves_->add(game_);
  SeatSet spent;
  for (const Event& event : game_.events()) {
    if (is_push_of_kind(event, puzzle_.goal.push, puzzle_.people)) ++pushes_;
    const auto* lock = std::get_if<Locked>(&event);
    if (lock != nullptr && ++locks_[lock->seat] == puzzle_.goal.pieces_each) spent.insert(lock->seat);
    // A piece that was not to come is no news when it finds no room.
    const auto* out = std::get_if<WentOut>(&event);
    if (out == nullptr || !spent.contains(out->seat)) events_.push_back(event);
  }
  for (const Seat seat : spent) game_.apply(Away{seat});
  const bool stuck = game_.over() || (game_.in_play().empty() && game_.field().crates().empty());
  const bool lacks_pushes = pushes_ < puzzle_.goal.pushes && playable().empty() && !game_.rules().revive;
  if (reached_goal()) {
    status_ = PuzzleStatus::solved;
  } else if (stuck || lacks_pushes) {
    status_ = PuzzleStatus::failed;
  }
}

bool PuzzleRun::reached_goal() {
  const Goal& goal = puzzle_.goal;
  const auto& haul = game_.standing().haul;
  return game_.lines() >= goal.rows && pushes_ >= goal.pushes &&
         (haul ? haul->delivered : 0) >= goal.deliveries && is_covered();
}

/// The last gap is most likely a gap still, so a tick costs one look however many cells there are.
bool PuzzleRun::is_covered() {
  const std::vector<Cell>& cover = puzzle_.goal.cover;
  for (std::size_t looked = 0; looked < cover.size(); ++looked, gap_ = (gap_ + 1) % cover.size()) {
    if (game_.field().board().at(cover[gap_]) == Tile::empty) return false;
  }
  return true;
}

PuzzleStatus status_of_solution(const Puzzle& puzzle) {
  PuzzleRun run{puzzle};
  run.play_solution();
  return run.status();
}

}  // namespace interlace
