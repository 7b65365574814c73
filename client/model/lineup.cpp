#include "client/model/lineup.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace interlace {
namespace {

/// The order in which the keyboard is handed out: far apart first.
constexpr std::array handing_out{Layout::arrows, Layout::wasd, Layout::ijkl, Layout::tfgh, Layout::numpad};

/// `alone` is the arrows, for one who has the keyboard to themselves.
Layout place_of(Layout layout) {
  return layout == Layout::alone ? Layout::arrows : layout;
}

}  // namespace

std::vector<LocalPlayer> keyboard_players(int count, const std::vector<std::string>& names) {
  std::vector<LocalPlayer> players;
  for (const Layout layout : std::span{handing_out}.first(count))
    players.push_back({count == 1 ? Layout::alone : layout});
  std::ranges::sort(players, {}, &LocalPlayer::layout);
  for (std::size_t i = 0; i < std::min(players.size(), names.size()); ++i) players[i].name = names[i];
  return players;
}

std::vector<Layout> Lineup::layouts() const {
  std::vector<Layout> layouts(players_.size());
  std::ranges::transform(players_, layouts.begin(), &LocalPlayer::layout);
  return layouts;
}

SeatSet Lineup::seats() const {
  SeatSet seats;
  for (const LocalPlayer& player : players_) seats.insert(player.seat);
  return seats;
}

const LocalPlayer* Lineup::with_layout(Layout layout) const {
  const auto found = std::ranges::find(players_, layout, &LocalPlayer::layout);
  return found == players_.end() ? nullptr : &*found;
}

bool Lineup::is_free(Layout layout) const {
  const auto has_it = [&](const LocalPlayer& player) { return place_of(player.layout) == place_of(layout); };
  return players_.size() + joining_.size() < max_seats_per_client && std::ranges::none_of(players_, has_it) &&
         std::ranges::none_of(joining_, has_it);
}

std::optional<Layout> Lineup::next_free() const {
  for (const Layout layout : handing_out) {
    if (is_free(layout)) return layout;
  }
  return std::nullopt;
}

void Lineup::rename(Seat seat, std::string name) {
  const auto found = std::ranges::find(players_, seat, &LocalPlayer::seat);
  if (found != players_.end()) found->name = std::move(name);
}

void Lineup::welcome(const std::vector<Seat>& seats) {
  const SeatSet had = this->seats();
  const bool resumed =
      !seats.empty() && std::ranges::all_of(seats, [&](Seat it) { return had.contains(it); });
  if (!resumed) {
    // A fresh hello lists the names in the order in which the server last gave the seats.
    std::ranges::sort(players_, {},
                      [&](const LocalPlayer& it) { return std::ranges::find(order_, it.seat); });
    joining_.insert(joining_.begin(), players_.begin(), players_.end());
    players_.clear();
  }
  const bool has_more = seats.size() > players_.size() + joining_.size();
  reseat(seats);
  expect_nobody();
  // Seats from before a crash, which were in the keyboard's order then. The names are where they belong.
  if (has_more) sort();
}

void Lineup::reseat(const std::vector<Seat>& seats) {
  order_ = seats;
  std::erase_if(players_,
                [&](const LocalPlayer& it) { return std::ranges::find(seats, it.seat) == seats.end(); });
  for (const Seat seat : seats) {
    if (this->seats().contains(seat)) continue;
    if (joining_.empty()) expect(next_free().value_or(Layout::pad8));
    players_.push_back(std::move(joining_.front()));
    players_.back().seat = seat;
    joining_.pop_front();
  }
  settle_arrows();
}

void Lineup::renumber(const std::vector<Seat>& seats) {
  if (seats.size() != order_.size()) return;
  for (LocalPlayer& player : players_)
    player.seat = seats[std::ranges::find(order_, player.seat) - order_.begin()];
}

std::vector<Rename> Lineup::sort() {
  const SeatSet numbers = seats();
  std::ranges::sort(players_, {}, [](const LocalPlayer& it) { return place_of(it.layout); });
  std::vector<Rename> vacated;
  std::vector<Rename> taken;
  auto number = numbers.begin();
  for (LocalPlayer& player : players_) {
    const Seat before = std::exchange(player.seat, *number++);
    if (before == player.seat || player.name.empty()) continue;
    // A name is given up first, or the server would take it for a twin.
    vacated.push_back({before, ""});
    taken.push_back({player.seat, player.name});
  }
  vacated.insert(vacated.end(), taken.begin(), taken.end());
  return vacated;
}

void Lineup::settle_arrows() {
  const auto at_keyboard =
      std::ranges::count(players_, keyboard, [](const LocalPlayer& it) { return device_of(it.layout); });
  for (LocalPlayer& player : players_) {
    if (place_of(player.layout) == Layout::arrows)
      player.layout = at_keyboard == 1 ? Layout::alone : Layout::arrows;
  }
}

}  // namespace interlace
