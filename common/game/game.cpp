#include "common/game/game.hpp"

#include <algorithm>

#include "common/base/overloaded.hpp"
#include "common/game/interlace.hpp"

namespace interlace {
namespace {

/// No seat's queue starts here.
constexpr std::uint64_t crate_seed_offset = std::uint64_t{1} << 40U;

std::vector<SeatSet> seats_before_each(std::vector<Seat> order) {
  for (Seat seat = 0; seat < max_seats; ++seat) order.push_back(seat);
  std::vector<SeatSet> before(max_seats);
  SeatSet placed;
  for (const Seat seat : order) {
    if (!placed.contains(seat)) before[seat] = placed;
    placed.insert(seat);
  }
  return before;
}

}  // namespace

Game::Game(const Setup& setup)
    : rules_(setup.rules),
      mode_(&mode_of(rules_)),
      brief_(brief_of(rules_)),
      seed_(setup.seed),
      field_(setup.position ? setup.position->board
                            : first_board(rules_, static_cast<int>(setup.players.size())),
             rules_.pieces),
      sections_(sections_of(field_.board().width(), rules_.section_width)),
      standing_{.width = field_.board().width()} {
  std::vector<Seat> taken;
  taken.reserve(setup.players.size());
  for (const auto& [seat, name] : setup.players) taken.push_back(seat);
  const auto count = static_cast<int>(taken.size());
  mode_->begin(rules_, count, standing_);
  supply_ = {.random = SplitMix{seed_ + crate_seed_offset}, .seats_at_start = count};
  const std::map<Seat, Team> teams = deal_teams(taken, setup.teams);
  if (!setup.lane_order.empty()) lanes_before_ = seats_before_each(setup.lane_order);
  for (const auto& [seat, name] : setup.players) {
    join({name, seat, teams.at(seat), setup.handicaps.contains(seat) ? setup.handicaps.at(seat) : 0});
  }
  if (setup.position) {
    for (const auto& [seat, piece] : setup.position->pieces) {
      waiting_.erase(seat);
      field_.place(seat, piece);
    }
    for (const Crate& crate : setup.position->crates) place_crate(crate);
  }
  build_stage();
  send_crates();
  resolve();
}

void Game::apply(Seat seat, Action action) {
  apply(Act{seat, action});
}

void Game::apply(const Deed& deed) {
  events_.clear();
  if (over_) return;
  std::visit(Overloaded{[](const Wait&) {},                               //
                        [&](const Act& it) { act(it.seat, it.action); },  //
                        [&](const Join& it) { join(it); },                //
                        [&](const Leave& it) { leave(it.seat); },         //
                        [&](const Away& it) { go_away(it.seat); },        //
                        [&](const Back& it) { away_.erase(it.seat); }},
             deed);
  resolve();
}

void Game::run_tick() {
  events_.clear();
  if (over_) return;
  ++standing_.tick;
  const bool falls = ++gravity_counter_ >= gravity_interval(rules_, level());
  if (falls) {
    gravity_counter_ = 0;
    fall();
  }
  if (!field_.crates().empty()) run_hooks_and_winches();
  if (rules_.stage) run_things();
  if (rules_.lock_delay_ticks > 0) rest();
  if (rules_.lane_ticks && tick() % *rules_.lane_ticks == 0 && !has_ended())
    events_.emplace_back(LanesMoved{});
  revive(due_back());
  send_crates();
  // Most ticks move nothing, and then those who could not spawn still cannot.
  if (std::exchange(stirred_, false) || falls || !locking_.empty() || !events_.empty() ||
      !supply_.due.empty() || has_ended())
    resolve();
  if (!over_ && tick() == rules_.time_limit_ticks) events_.emplace_back(SuddenDeath{});
}

void Game::run_until(int tick) {
  while (standing_.tick < tick && !over_) {
    skip_idle_ticks(tick);
    run_tick();
  }
}

void Game::skip_idle_ticks(int until) {
  pass_idle_ticks(std::clamp(until - tick() - 1, 0, idle_ticks()));
}

void Game::pass_idle_ticks(int count) {
  standing_.tick += count;
  gravity_counter_ += count;
}

/// Between two falls nothing happens unless something is timed, so a day of waiting need not be counted out.
int Game::idle_ticks() const {
  if (mode_->has_crates() || rules_.lane_ticks || !returning_.empty()) return 0;
  const int next_fall = tick() + gravity_interval(rules_, level()) - gravity_counter_;
  const int idle = std::min(next_fall, rules_.time_limit_ticks.value_or(max_ticks)) - tick() - 1;
  const auto rests = [&](PieceId id) { return field_.grounded(field_.piece(id)); };
  return idle <= 0 || (rules_.lock_delay_ticks > 0 && std::ranges::any_of(field_.pieces(), rests)) ? 0 : idle;
}

void Game::join(const Join& who) {
  const Seat seat = who.seat.value_or(seats().lowest_absent());
  if (seat >= max_seats || seats().contains(seat)) return;
  Player& player = players_[seat] = {};
  player.name = who.name;
  // Rivals get the same shapes.
  player.queue = PieceQueue{rules_, std::uint64_t{seed_} + (mode_->has_winners() ? 0 : seat)};
  player.handicap = who.handicap;
  if (mode_->has_teams()) {
    player.team = who.team.value_or(teams_[1].size() < teams_[0].size() ? 1 : 0);
    teams_.at(*player.team).insert(seat);
  }
  wait(seat);
}

void Game::leave(Seat seat) {
  if (!seats().contains(seat)) return;
  field_.remove(seat);
  field_.board().disown(seat);
  for (SeatSet* set : {&waiting_, &out_, &returning_, &away_}) set->erase(seat);
  for (SeatSet& team : teams_) team.erase(seat);
  for (const int id : field_.crates()) crates_[id].handlers.erase(seat);
}

void Game::go_away(Seat seat) {
  if (!seats().contains(seat)) return;
  away_.insert(seat);
  if (field_.falling().contains(seat)) return_to_queue(seat);
}

void Game::wait(Seat seat) {
  field_.remove(seat);
  out_.erase(seat);
  returning_.erase(seat);
  waiting_.insert(seat);
  players_[seat].waiting_since = tick();
  wear_[seat] = {};
}

void Game::return_to_queue(Seat seat) {
  players_[seat].queue.put_back(field_.piece(seat).shape);
  wait(seat);
}

SeatSet Game::rivals_of(Seat seat) const {
  if (!mode_->has_winners()) return {};
  return players_[seat].team ? seats() - side(players_[seat].team) : seats().without(seat);
}

int Game::lane(Seat seat) const {
  const Player& player = players_[seat];
  if (player.told_lane) return *player.told_lane;
  const SeatSet sharers = side(player.team);
  // The seed decides who begins at a wall, so that no seat is the better one in any number of turns.
  const std::int64_t turns = rules_.lane_ticks ? std::int64_t{seed_} + tick() / *rules_.lane_ticks : 0;
  const int place = lanes_before_.empty() ? sharers.rank(seat) : (sharers & lanes_before_[seat]).size();
  const auto rank = static_cast<int>((place + turns) % sharers.size());
  return mode_->lane(rules_, {rank, sharers.size(), player.team}, standing_.width);
}

void Game::fall() {
  for (const PieceId id : rules_.lock_delay_ticks == 0 ? field_.pieces() : PieceSet{}) {
    if (may_lock(id)) locking_.insert(id);
  }
  sink(field_.pieces(), held_up());
}

void Game::sink(PieceSet pieces, PieceSet held) {
  PieceSet sinking;
  for (const PieceId id : pieces) {
    if (sinking.contains(id)) continue;
    const Attempt attempt = interlace(field_, id, Action::down);
    if (attempt.succeeds && (attempt.group & held).empty()) sinking = sinking | attempt.group;
  }
  move_group(sinking, Action::down);
}

void Game::rest() {
  for (const PieceId id : field_.pieces()) {
    if (may_lock(id) && ++wear_[id].rest >= rules_.lock_delay_ticks) locking_.insert(id);
  }
}

}  // namespace interlace
