#include "common/game/moment_finder.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/game/mode.hpp"
#include "common/game/things/safe.hpp"

namespace interlace {
namespace {

/// Views come at least once for each step of gravity, so a longer gap is a seek.
constexpr int longest_gap_ticks = 2 * ticks_per_second;
constexpr int least_chain = 3;
/// A chain that is shoved along is one moment, unless it grows.
constexpr int chain_rest_ticks = 3 * ticks_per_second;
/// In a close race the lead changes with every row, which would drown all else.
constexpr int leader_rest_ticks = 5 * ticks_per_second;
/// Less than alarming, so that a stack at the very limit does not raise the alarm again and again.
constexpr int calm_danger = 35;
constexpr int deadly_row = 4;
constexpr int no_source = std::numeric_limits<int>::max();

Cell middle_cell(const Board& board) {
  return {board.height() / 2, board.width() / 2};
}

Cell middle_cell(const Piece& piece, const GameView& view) {
  Cell sum;
  int cells = 0;
  for (const Cell cell : cells_of(piece, view.rules.pieces)) {
    sum = sum + cell;
    ++cells;
  }
  return {sum.row / std::max(1, cells), sum.col / std::max(1, cells)};
}

/// At its piece, or else at the top of its lane.
Cell whereabouts(Seat seat, const GameView& view) {
  const SeatView* found = view.find(seat);
  if (found == nullptr || found->state == SeatState::benched) return middle_cell(view.board);
  return found->piece ? middle_cell(*found->piece, view)
                      : Cell{deadly_row, view.lane(seat).first + box_size / 2};
}

/// 0 while the stack in the lane is in the lower half of the board, rising to `most_danger` near the top.
int danger_in(const GameView& view, Columns lane) {
  const int safe_row = view.board.height() / 2;
  for (int row = 0; row < safe_row; ++row) {
    for (int col = lane.first; col < lane.last; ++col) {
      if (view.board.at({row, col}) == Tile::empty || is_rock(view.rules.stage, {row, col})) continue;
      return std::min(most_danger, most_danger * (safe_row - row) / std::max(1, safe_row - deadly_row));
    }
  }
  return 0;
}

/// Pushes and refusals, which are most events, change neither the stack nor the lanes.
bool may_change_danger(const Event& event) {
  return !std::holds_alternative<Pushed>(event) && !std::holds_alternative<Blocked>(event);
}

}  // namespace

std::vector<Moment> MomentFinder::observe(GameView& view, std::span<const Event> events) {
  const bool follows_on =
      tick_ && view.tick >= *tick_ && view.tick - *tick_ <= view.rules.gravity_ticks + longest_gap_ticks;
  if (!follows_on || view.phase == Phase::lobby) *this = {};
  if (view.phase == Phase::lobby) return {};
  take_events(view, events);
  find_streaks(events);
  find_points(view);
  find_leader(view);
  if (view.level > std::exchange(level_, view.level)) announce(view, MomentKind::level, view.level);
  if (!std::exchange(alarm_, view.alarm) && view.alarm) announce(view, MomentKind::last_life);
  const SeatSet before = std::exchange(in_round_, view.in_round());
  if (before != in_round_ || view.phase == Phase::over || std::ranges::any_of(events, may_change_danger))
    find_danger(view);
  find_last_seconds(view);

  for (SeatView& seat : view.seats) {
    Player& player = players_[seat.seat];
    player.score = seat.score;
    seat.danger = player.danger;
    seat.alarm = player.alarm;
  }
  tick_ = view.tick;
  if (!follows_on) found_.clear();
  return std::exchange(found_, {});
}

void MomentFinder::announce(const GameView& view, MomentKind kind, std::int64_t count) {
  found_.push_back({kind, {}, middle_cell(view.board), count});
}

void MomentFinder::take_events(const GameView& view, std::span<const Event> events) {
  using enum MomentKind;
  const Overloaded take{
      [&](const Pushed& it) { take_push(view, it); },
      [&](const Cleared& it) { take_clear(view, it, events); },
      [&](const Delivered& it) { take_delivery(view, it); },
      [&](const CrateLost& it) {
        found_.push_back({crate_lost, {}, middle_cell(it.piece, view), view.lives ? 1 : 0});
      },
      [&](const Stole& it) { found_.push_back({steal, it.seat, whereabouts(it.from, view), 0, it.from}); },
      [&](const Assisted& it) { found_.push_back({assist, it.seat, whereabouts(it.to, view), 0, it.to}); },
      [&](const KnockedOut& it) {
        const Cell at{view.board.height() / 2, (it.lane.first + it.lane.last) / 2};
        found_.push_back({knockout, it.seat, at, it.points});
      },
      [&](const Cracked& it) { take_at_crate(view, crack, it.crate, it.cracks); },
      [&](const Rammed& it) {
        if (it.refused && !it.moved.empty()) take_at_crate(view, wedge, it.crate, 0);
      },
      [&](const Blasted& it) { found_.push_back({blast, {}, middle_cell(it.piece, view), it.cells}); },
      [&](const LifeWon& it) { announce(view, life, it.lives); },
      [&](const StarEarned& it) { announce(view, star, it.stars); },
      [&](const LanesMoved&) { announce(view, lanes); },
      [&](const SuddenDeath&) { announce(view, sudden_death); },
      [](const auto&) {}};
  for (const Event& event : events) std::visit(take, event);
}

void MomentFinder::take_at_crate(const GameView& view, MomentKind kind, int id, int count) {
  const auto crate = std::ranges::find(view.crates, id, &Crate::id);
  if (crate != view.crates.end()) found_.push_back({kind, {}, middle_cell(crate->piece, view), count});
}

void MomentFinder::take_push(const GameView& view, const Pushed& push) {
  Player& player = players_[push.seat];
  const int length = 1 + push.moved.size() + push.crates.size();
  const auto is_heaved = [&](const Crate& it) { return push.crates.contains(it.id) && it.needs > 1; };
  if (const auto safe = std::ranges::find_if(view.crates, is_heaved);
      safe != view.crates.end() && is_heaving(push.action)) {
    // One heave lasts for as long as the safe is kept moving.
    if (view.tick >= std::exchange(next_heave_[safe->id], view.tick + chain_rest_ticks))
      found_.push_back(
          {MomentKind::heave, push.seat, middle_cell(safe->piece, view) + Cell{-2, 0}, safe->needs});
    return;
  }
  if (length < least_chain) return;
  if (view.tick - std::exchange(player.chain_tick, view.tick) > chain_rest_ticks) player.chain = 0;
  if (length <= player.chain) return;
  player.chain = length;
  found_.push_back({MomentKind::chain, push.seat, whereabouts(push.seat, view), length});
}

void MomentFinder::take_clear(const GameView& view, const Cleared& clear, std::span<const Event> events) {
  const auto sections = sections_of(view.board.width(), view.rules.section_width);
  if (clear.rows.empty() || clear.section >= std::ssize(sections)) return;
  const Columns section = sections[clear.section];
  const auto is_cleared = [&](Cell cell) {
    return section.contains(cell.col) && std::ranges::count(clear.rows, cell.row) > 0;
  };
  Moment moment{MomentKind::clear,
                {},
                {clear.rows.front(), (section.first + section.last) / 2},
                std::ssize(clear.rows)};
  for (const Event& event : events) {
    const auto* lock = std::get_if<Locked>(&event);
    if (lock == nullptr || !lock->piece) continue;
    if (std::ranges::none_of(cells_of(*lock->piece, view.rules.pieces), is_cleared)) continue;
    moment.seat = lock->seat;
    moment.at.col = std::clamp(middle_cell(*lock->piece, view).col, section.first, section.last - 1);
  }
  found_.push_back(moment);
}

void MomentFinder::take_delivery(const GameView& view, const Delivered& delivery) {
  const auto seat = delivery.by.empty() ? std::nullopt : std::optional{*delivery.by.begin()};
  const Cell at = middle_cell(delivery.piece, view);
  found_.push_back({MomentKind::delivery, seat, at, delivery.points, {}, delivery.team});
  if (!seat) found_.push_back({MomentKind::points, {}, at, delivery.points, {}, delivery.team});
  const int streak = view.haul ? view.haul->streak : 0;
  const auto is_told = [](const Moment& it) { return it.kind == MomentKind::streak; };
  if ((streak == 3 || (streak > 0 && streak % 5 == 0)) && std::ranges::none_of(found_, is_told))
    found_.push_back({MomentKind::streak, {}, at, streak});
}

void MomentFinder::find_streaks(std::span<const Event> events) {
  SeatSet cleared;
  for (const Moment& moment : std::vector{found_}) {
    if (moment.kind != MomentKind::clear || !moment.seat || cleared.contains(*moment.seat)) continue;
    cleared.insert(*moment.seat);
    if (const int streak = ++players_[*moment.seat].streak; streak > 1)
      found_.push_back({MomentKind::streak, moment.seat, moment.at, streak});
  }
  for (const Event& event : events) {
    const auto* lock = std::get_if<Locked>(&event);
    if (lock != nullptr && !cleared.contains(lock->seat)) players_[lock->seat].streak = 0;
  }
}

/// Events do not say who was paid, so the scores do. Points belong to the seat's own clear or delivery, or
/// else to the one nearest its lane.
void MomentFinder::find_points(const GameView& view) {
  if (found_.empty()) return;
  for (const SeatView& seat : view.seats) {
    const std::int64_t gain = seat.score - players_[seat.seat].score;
    if (gain <= 0) continue;
    const int home = view.lane(seat.seat).first + box_size / 2;
    const auto distance = [&](const Moment& it) {
      if (it.kind != MomentKind::clear && it.kind != MomentKind::delivery) return no_source;
      return it.seat == seat.seat ? -1 : std::abs(it.at.col - home);
    };
    const Moment source = std::ranges::min(found_, {}, distance);
    if (distance(source) == no_source) return;
    Cell at = source.at;
    if (source.kind == MomentKind::clear && source.seat != seat.seat) {
      for (const Columns section : sections_of(view.board.width(), view.rules.section_width)) {
        if (section.contains(source.at.col)) at.col = std::clamp(home, section.first, section.last - 1);
      }
    }
    found_.push_back({MomentKind::points, seat.seat, at, gain});
  }
}

void MomentFinder::find_leader(const GameView& view) {
  if (!has_winners(view.rules)) return;
  const auto leader = view.teams.empty() ? view.leader : leading_team(view);
  if (!leader || view.tick < next_leader_tick_ || std::exchange(leader_, leader) == leader) return;
  next_leader_tick_ = view.tick + leader_rest_ticks;
  if (view.teams.empty()) {
    found_.push_back({MomentKind::leader, leader, whereabouts(*leader, view)});
  } else {
    found_.push_back({MomentKind::leader, {}, middle_cell(view.board), 0, {}, leader});
  }
}

void MomentFinder::find_danger(const GameView& view) {
  for (const SeatView& seat : view.seats) {
    Player& player = players_[seat.seat];
    const bool plays =
        view.phase == Phase::playing && seat.state != SeatState::out && seat.state != SeatState::benched;
    player.danger = plays ? danger_in(view, view.lane(seat.seat)) : 0;
    const bool was_told = player.alarm;
    player.alarm = player.danger >= (was_told ? calm_danger : alarm_danger);
    if (player.alarm && !was_told)
      found_.push_back(
          {MomentKind::danger, seat.seat, {deadly_row, view.lane(seat.seat).first + box_size / 2}});
  }
}

void MomentFinder::find_last_seconds(const GameView& view) {
  const auto left = seconds_left(view, view.tick);
  if (view.phase != Phase::playing || !left || *left > counted_seconds || told_second_ == left) return;
  told_second_ = left;
  announce(view, MomentKind::last_seconds, *left);
}

}  // namespace interlace
