#include "client/model/moments.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <utility>

#include "common/base/overloaded.hpp"
#include "common/game/mode.hpp"

namespace interlace {
namespace {

/// Views come at least once for each step of gravity, so a longer gap is a seek or a broken connection.
constexpr int longest_gap_ticks = 2 * ticks_per_second;
/// A chain that is shoved along is one moment, unless it grows.
constexpr int chain_rest_ticks = 3 * ticks_per_second;
/// In a close race the lead changes with every row, which would drown all else.
constexpr int leader_rest_ticks = 5 * ticks_per_second;
/// Less than alarming, so that a stack at the very limit does not raise the alarm again and again.
constexpr float calm_danger = 0.35F;
constexpr int deadly_row = 4;
constexpr int no_source = std::numeric_limits<int>::max();

Cell middle_cell(const Board& board) {
  return {board.height() / 2, board.width() / 2};
}

Cell middle_cell(const Piece& piece, const View& view) {
  const ShapeSet& shapes = view.rules.pieces;
  if (piece.shape >= shapes.size() && piece.shape < max_shapes) return middle_cell(view.board);
  Cell sum;
  int cells = 0;
  for (const Cell cell : cells_of(piece, shapes)) {
    sum = sum + cell;
    ++cells;
  }
  return {sum.row / std::max(1, cells), sum.col / std::max(1, cells)};
}

/// At its piece, or else at the top of its lane.
Cell whereabouts(Seat seat, const View& view) {
  const SeatView* found = view.find(seat);
  if (found == nullptr || found->state == SeatState::benched) return middle_cell(view.board);
  return found->piece ? middle_cell(*found->piece, view)
                      : Cell{deadly_row, view.lane(seat).first + box_size / 2};
}

float danger_in(const View& view, Columns lane) {
  const int safe_row = view.board.height() / 2;
  for (int row = 0; row < safe_row; ++row) {
    for (int col = std::max(0, lane.first); col < std::min(lane.last, view.board.width()); ++col) {
      if (view.board.at({row, col}) == Tile::empty || is_rock(view.rules.stage, {row, col})) continue;
      return std::min(
          1.F, static_cast<float>(safe_row - row) / static_cast<float>(std::max(1, safe_row - deadly_row)));
    }
  }
  return 0;
}

}  // namespace

bool is_on_last_life(const View& view) {
  return view.lives == 1 && view.haul && view.haul->most_lives > 1;
}

float danger_in_lane(const View& view, Seat seat) {
  const SeatView* found = view.find(seat);
  if (found == nullptr || found->state == SeatState::out || found->state == SeatState::benched) return 0;
  return danger_in(view, view.lane(seat));
}

float danger_of(const View& view, SeatSet seats) {
  if (view.phase != Phase::playing) return 0;
  float danger = 0;
  for (const Seat seat : seats) danger = std::max(danger, danger_in_lane(view, seat));
  const SeatSet everyone = seats.empty() ? view.in_round() : SeatSet{};
  for (const Seat seat : everyone) danger += danger_in_lane(view, seat) / static_cast<float>(everyone.size());
  return std::clamp(danger, is_on_last_life(view) ? alarming_danger : 0.F, 1.F);
}

std::optional<Seat> leader_of(const View& view) {
  std::optional<Seat> leader;
  std::int64_t best = 0;
  for (const SeatView& seat : view.seats) {
    if (seat.state == SeatState::benched || seat.score < best) continue;
    leader = seat.score > best ? std::optional{seat.seat} : std::nullopt;
    best = seat.score;
  }
  return view.in_round().size() > 1 ? leader : std::nullopt;
}

std::vector<Moment> MomentFinder::observe(const View& view, std::span<const Event> events) {
  const bool follows_on =
      tick_ && view.tick >= *tick_ && view.tick - *tick_ <= view.rules.gravity_ticks + longest_gap_ticks;
  if (!follows_on || view.phase == Phase::lobby) *this = {};
  if (view.phase == Phase::lobby) return {};
  take_events(view, events);
  find_streaks();
  find_points(view);
  find_leader(view);
  if (view.level > level_) found_.push_back({Moment::Kind::level, {}, middle_cell(view.board), view.level});
  if (!events.empty() || !follows_on) find_danger(view);
  remember(view);
  if (!follows_on) found_.clear();
  if (const auto second = observe_clock(view, view.tick); second && follows_on) found_.push_back(*second);
  return std::exchange(found_, {});
}

std::optional<Moment> MomentFinder::observe_clock(const View& view, int tick) {
  const auto left = seconds_left(view, tick);
  if (!view.running() || !left || *left > counted_seconds || (told_second_ && *told_second_ <= *left))
    return std::nullopt;
  told_second_ = left;
  return Moment{Moment::Kind::last_seconds, {}, middle_cell(view.board), *left};
}

void MomentFinder::take_events(const View& view, std::span<const Event> events) {
  using enum Moment::Kind;
  for (const Event& event : events) {
    std::visit(Overloaded{[&](const Locked& it) {
                            const int fall =
                                it.piece ? it.piece->row - players_[it.seat].row.value_or(it.piece->row) : 0;
                            const Cell at =
                                it.piece ? middle_cell(*it.piece, view) : whereabouts(it.seat, view);
                            found_.push_back({landing, it.seat, at, std::max(0, fall)});
                          },
                          [&](const Pushed& it) { take_push(view, it); },
                          [&](const Cleared& it) { take_clear(view, it, events); },
                          [&](const Delivered& it) { take_delivery(view, it); },
                          [&](const Stole& it) {
                            found_.push_back({steal, it.seat, whereabouts(it.from, view), 0, it.from});
                          },
                          [&](const Assisted& it) {
                            found_.push_back({assist, it.seat, whereabouts(it.to, view), 0, it.to});
                          },
                          [&](const KnockedOut& it) {
                            const Cell at{view.board.height() / 2, (it.lane.first + it.lane.last) / 2};
                            found_.push_back({knockout, it.seat, at, it.points});
                          },
                          [](const auto&) {}},
               event);
  }
}

void MomentFinder::take_push(const View& view, const Pushed& push) {
  Player& player = players_[push.seat];
  const int length = 1 + push.moved.size() + push.crates.size();
  if (length < least_chain) return;
  if (view.tick - std::exchange(player.chain_tick, view.tick) > chain_rest_ticks) player.chain = 0;
  if (length <= player.chain) return;
  player.chain = length;
  found_.push_back({Moment::Kind::chain, push.seat, whereabouts(push.seat, view), length});
}

void MomentFinder::take_clear(const View& view, const Cleared& clear, std::span<const Event> events) {
  const auto sections = sections_of(view.board.width(), view.rules.section_width);
  if (clear.rows.empty() || clear.section >= std::ssize(sections)) return;
  const Columns section = sections[clear.section];
  const auto is_cleared = [&](Cell cell) {
    return section.contains(cell.col) && std::ranges::count(clear.rows, cell.row) > 0;
  };
  Moment moment{Moment::Kind::clear,
                {},
                {clear.rows.front(), (section.first + section.last) / 2},
                std::ssize(clear.rows)};
  for (const Event& event : events) {
    const auto* lock = std::get_if<Locked>(&event);
    if (lock == nullptr || !lock->piece || lock->piece->shape >= view.rules.pieces.size()) continue;
    if (std::ranges::none_of(cells_of(*lock->piece, view.rules.pieces), is_cleared)) continue;
    moment.seat = lock->seat;
    moment.at.col = std::clamp(middle_cell(*lock->piece, view).col, section.first, section.last - 1);
  }
  found_.push_back(moment);
}

void MomentFinder::take_delivery(const View& view, const Delivered& delivery) {
  const auto seat = delivery.by.empty() ? std::nullopt : std::optional{*delivery.by.begin()};
  const Cell at = middle_cell(delivery.piece, view);
  found_.push_back({Moment::Kind::delivery, seat, at, delivery.points, {}, delivery.team});
  const int streak = view.haul ? view.haul->streak : 0;
  const auto is_told = [](const Moment& it) { return it.kind == Moment::Kind::streak; };
  if ((streak == 3 || (streak > 0 && streak % 5 == 0)) && std::ranges::none_of(found_, is_told))
    found_.push_back({Moment::Kind::streak, {}, at, streak});
}

void MomentFinder::find_streaks() {
  SeatSet landed;
  SeatSet cleared;
  for (const Moment& moment : std::vector{found_}) {
    if (moment.kind == Moment::Kind::landing) landed.insert(*moment.seat);
    if (moment.kind != Moment::Kind::clear || !moment.seat || cleared.contains(*moment.seat)) continue;
    cleared.insert(*moment.seat);
    if (const int streak = ++players_[*moment.seat].streak; streak > 1)
      found_.push_back({Moment::Kind::streak, moment.seat, moment.at, streak});
  }
  for (const Seat seat : landed - cleared) players_[seat].streak = 0;
}

/// Events do not say who was paid, so the scores do. Points belong to the seat's own clear or delivery, or
/// else to the one nearest its lane.
void MomentFinder::find_points(const View& view) {
  for (const SeatView& seat : view.seats) {
    const std::int64_t gain = seat.score - players_[seat.seat].score;
    if (gain <= 0 || found_.empty()) continue;
    const int home = view.lane(seat.seat).first + box_size / 2;
    const auto distance = [&](const Moment& it) {
      if (it.kind != Moment::Kind::clear && it.kind != Moment::Kind::delivery) return no_source;
      return it.seat == seat.seat ? -1 : std::abs(it.at.col - home);
    };
    const Moment source = std::ranges::min(found_, {}, distance);
    if (distance(source) == no_source) return;
    Cell at = source.at;
    if (source.kind == Moment::Kind::clear && source.seat != seat.seat) {
      for (const Columns section : sections_of(view.board.width(), view.rules.section_width)) {
        if (section.contains(source.at.col)) at.col = std::clamp(home, section.first, section.last - 1);
      }
    }
    found_.push_back({Moment::Kind::points, seat.seat, at, gain});
  }
}

void MomentFinder::find_leader(const View& view) {
  if (!has_winners(view.rules)) return;
  const auto leader = view.teams.empty() ? leader_of(view) : leading_team(view);
  if (!leader || view.tick < next_leader_tick_ || std::exchange(leader_, leader) == leader) return;
  next_leader_tick_ = view.tick + leader_rest_ticks;
  if (view.teams.empty()) {
    found_.push_back({Moment::Kind::leader, leader, whereabouts(*leader, view)});
  } else {
    found_.push_back({Moment::Kind::leader, {}, middle_cell(view.board), 0, {}, leader});
  }
}

void MomentFinder::find_danger(const View& view) {
  const SeatSet before = std::exchange(endangered_, {});
  if (view.phase != Phase::playing) return;
  for (const Seat seat : view.in_round()) {
    if (danger_in_lane(view, seat) < (before.contains(seat) ? calm_danger : alarming_danger)) continue;
    endangered_.insert(seat);
    if (!before.contains(seat))
      found_.push_back({Moment::Kind::danger, seat, {deadly_row, view.lane(seat).first + box_size / 2}});
  }
  if (is_on_last_life(view) && lives_ > 1)
    found_.push_back({Moment::Kind::danger, {}, middle_cell(view.board)});
}

void MomentFinder::remember(const View& view) {
  for (const SeatView& seat : view.seats) {
    players_[seat.seat].score = seat.score;
    players_[seat.seat].row = seat.piece ? std::optional{seat.piece->row} : std::nullopt;
  }
  tick_ = view.tick;
  level_ = std::max(level_, view.level);
  lives_ = view.lives;
}

}  // namespace interlace
