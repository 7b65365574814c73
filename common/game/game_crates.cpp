#include <utility>
#include <vector>

#include "common/game/game.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {

Crate Game::crate(int id) const {
  Crate found = crates_[id];
  found.piece = field_.piece(crate_piece(id));
  return found;
}

void Game::place_crate(const Crate& crate) {
  crates_[crate.id] = crate;
  wear_[crate_piece(crate.id)] = {};
  field_.place(crate_piece(crate.id), crate.piece);
}

void Game::send_crates() {
  // A crate that has to wait holds no later one back, but the queue must not grow without end.
  constexpr std::size_t most_due = std::size_t{4} * max_crates;
  if (supply_.due.size() < most_due) mode_->send_crates(rules_, standing_, (seats() - away_).size(), supply_);
}

void Game::spawn_crates() {
  std::vector<Crate> still_due;
  for (const Crate& crate : supply_.due) {
    if (!spawn_crate(crate)) still_due.push_back(crate);
  }
  supply_.due = std::move(still_due);
}

bool Game::spawn_crate(Crate crate) {
  if (field_.crates().size() == max_crates) return false;
  crate.handlers = crate.handlers & seats();
  // Ids go round, so that a client does not take a new crate for one that has just gone.
  crate.id = next_crate_id_;
  while (field_.crates().contains(crate.id)) crate.id = (crate.id + 1) % max_crates;
  while (!field_.fits(crate.piece) && corner_of_crate(crate.piece).row > 0) --crate.piece.row;
  if (!field_.fits(crate.piece)) {
    if (thing_of(crate.kind).is_cargo()) settle_crate(crate, Landing::no_room);
    return true;
  }
  if (!field_.covering(crate.piece).empty()) return false;
  if (crate.hook_ticks > 0) crate.hangs_until = std::min(max_ticks, tick() + crate.hook_ticks);
  place_crate(crate);
  next_crate_id_ = (crate.id + 1) % max_crates;
  events_.emplace_back(CrateCame{crate.id});
  return true;
}

bool Game::land_crate(int id) {
  // A blast may have broken it since it was marked.
  if (!field_.crates().contains(id)) return false;
  if (thing_of(crates_[id].kind).lands_by_itself(*this, crates_[id], slammed_.contains(id))) return false;
  field_.remove(crate_piece(id));
  return settle_crate(crate(id), Landing::landed);
}

bool Game::settle_crate(const Crate& crate, Landing landing) {
  const int stars_before = stars();
  const Arrival arrival = mode_->land(rules_, crate, landing, standing_);
  // With no rows to clear it, each miss would raise for good the wall that the next crate must pass.
  const bool has_water = rules_.stage && !rules_.stage->water.empty();
  const bool is_stone = arrival.turns_to_stone && !has_water && settle_cells(crate.piece, Tile::unowned);
  if (arrival.delivered) {
    pay_for_crate(crate, arrival);
  } else {
    events_.emplace_back(CrateLost{crate.id, crate.piece, landing == Landing::broken});
  }
  if (stars() > stars_before) events_.emplace_back(StarEarned{stars()});
  return is_stone;
}

void Game::pay_for_crate(const Crate& crate, const Arrival& arrival) {
  const SeatSet earners = crate.handlers & side(arrival.team);
  standing_.score += arrival.points;
  if (earners.empty() && arrival.team) standing_.teams[*arrival.team].score += arrival.points;
  for (const Seat seat : earners) {
    earn(seat, arrival.points / earners.size());
    ++players_[seat].tally.deliveries;
  }
  events_.emplace_back(Delivered{crate.id, crate.piece, earners, arrival.points, arrival.team});
}

}  // namespace interlace
