#include "client/draw/broadcast/director.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>
#include <variant>

#include "client/draw/canvas/geometry.hpp"

namespace interlace {
namespace {

constexpr float heat_half_life = 2.5F;  // seconds
/// Out of sight for so many seconds, a player is worth a push. After twice as many, it is four.
constexpr float neglect_seconds = 25;
constexpr float worth_of_presence = 0.2F;
constexpr float worth_of_cargo = 2;
constexpr Duration busy_time = 4s;
constexpr Duration pan_time = 1200ms;
constexpr Duration weighing_time = 250ms;

float heat_left(Duration passed) {
  return std::exp2(-seconds_of(passed) / heat_half_life);
}

/// What is in the middle counts most, so that the action has room on both sides.
float worth_of_shot(const std::vector<float>& interest, int first, int columns) {
  float worth = 0;
  for (int col = first; col < std::min(first + columns, static_cast<int>(interest.size())); ++col) {
    const float aside = (2 * real(col - first) + 1) / real(columns) - 1;
    worth += interest[col] * (1 - 0.6F * aside * aside);
  }
  return worth;
}

std::vector<int> columns_of_cargo(const View& view) {
  std::vector<int> columns;
  const auto add = [&](int col) { columns.push_back(std::clamp(col, 0, view.board.width() - 1)); };
  for (const Crate& crate : view.crates) {
    add(crate.piece.col + box_size / 2);
    if (crate.dock) add(std::midpoint(crate.dock->first, crate.dock->last));
  }
  return columns;
}

}  // namespace

void Director::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                       Time now, std::size_t board) {
  boards_.resize(std::max(boards_.size(), board + 1));
  Watched& watched = boards_[board];
  const int width = view.board.width();
  if (std::ssize(watched.heat) != width) {
    watched = {std::vector<float>(width), now};
    shot_.reset();
  }
  const float left = heat_left(now - std::exchange(watched.cooled, now));
  for (float& heat : watched.heat) heat *= left;

  watched.cargo = columns_of_cargo(view);
  const SeatSet in_round = view.in_round();
  for (Seat number = 0; number < max_seats; ++number) {
    Player& player = watched.players[number];
    if (!player.col) player.seen = now;
    player.col.reset();
    const SeatView* seat = in_round.contains(number) ? view.find(number) : nullptr;
    if (seat == nullptr || seat->away) continue;
    const int box = seat->piece ? seat->piece->col : view.lane(number).first;
    player.col = std::clamp(box + box_size / 2, 0, width - 1);
  }
  const auto note = [&](Seat seat, SeatSet others, int heat) {
    if (const auto col = watched.players[seat].col) watched.heat[*col] += real(heat);
    for (const Seat each : others | SeatSet{seat}) watched.players[each].busy_until = now + busy_time;
  };
  // A push promises more, a crate's most of all. Most moments end what led to them, so they count for less.
  for (const Event& event : events) {
    if (const auto* push = std::get_if<Pushed>(&event))
      note(push->seat, push->moved, push->moved.size() + 2 * push->crates.size());
    if (const auto* strain = std::get_if<Strained>(&event)) note(strain->seat, {}, 1);
  }
  for (const Moment& moment : moments) {
    const CalloutEntry* entry = callout_of(moment);
    if (entry != nullptr && moment.seat) note(*moment.seat, {}, entry->rank / 2);
  }
}

std::vector<float> Director::Watched::interest(Time now) const {
  std::vector<float> worth = heat;
  const float left = heat_left(now - cooled);
  for (float& each : worth) each *= left;
  for (const int col : cargo) worth[col] += worth_of_cargo;
  for (const Player& player : players) {
    const float neglect = seconds_of(now - player.seen) / neglect_seconds;
    if (player.col) worth[*player.col] += worth_of_presence + neglect * neglect;
  }
  return worth;
}

void Director::choose(int columns, bool may_pan, Time now) {
  weighed_ = now;
  Shot best;
  float best_worth = -1;
  float present_worth = 0;
  for (std::size_t board = 0; board < boards_.size(); ++board) {
    const std::vector<float> interest = boards_[board].interest(now);
    for (int first = 0; first <= std::max(0, static_cast<int>(interest.size()) - columns); ++first) {
      const Shot shot{board, real(first)};
      const float worth = worth_of_shot(interest, first, columns);
      if (shot == shot_) present_worth = worth;
      if (worth > best_worth) best = shot;
      best_worth = std::max(best_worth, worth);
    }
  }
  const bool pans = may_pan && shot_ && shot_->board == best.board &&
                    std::abs(best.first_col - shot_->first_col) < real(columns) / 2;
  // A cut costs the viewers their bearings, so it must gain more than a pan.
  if (shot_ && best_worth < 1 + (pans ? 1.15F : 1.5F) * present_worth) return;
  panned_from_ = (pans ? *shot_ : best).first_col;
  shot_ = best;
  moved_ = now;
}

Shot Director::shoot(int columns, bool may_pan, Time now) {
  if (std::exchange(columns_, columns) != columns) shot_.reset();
  if (!shot_ || (may_cut(now) && now - weighed_ >= weighing_time)) choose(columns, may_pan, now);
  Shot shot = shot_.value_or(Shot{});
  if (boards_.empty()) return shot;
  for (Player& player : boards_[shot.board].players) {
    const float aside = real(player.col.value_or(0)) - shot.first_col;
    if (aside >= 0 && aside < real(columns)) player.seen = now;
  }
  const float part = std::min(1.F, seconds_of(now - moved_) / seconds_of(pan_time));
  shot.first_col = std::lerp(panned_from_, shot.first_col, part * part * (3 - 2 * part));
  return shot;
}

bool Director::is_panning(Time now) const {
  return shot_ && shot_->first_col != panned_from_ && now - moved_ < pan_time;
}

SeatSet Director::busy(Time now, std::size_t board) const {
  SeatSet seats;
  for (Seat seat = 0; seat < max_seats && board < boards_.size(); ++seat) {
    if (now < boards_[board].players[seat].busy_until) seats.insert(seat);
  }
  return seats;
}

}  // namespace interlace
