#include <algorithm>

#include "common/game/game.hpp"
#include "common/game/things/safe.hpp"
#include "common/game/things/thing.hpp"

// What crates add to the interlace: pins, weights, leaning, and who has had a hand in a push.

namespace interlace {
namespace {

constexpr int lean_ticks = ticks_per_second / 2;

}  // namespace

Attempt Game::attempt(PieceId actor, Action move) const {
  Attempt attempt = interlace(field_, actor, move);
  for (const int id : attempt.group.without(actor).crates)
    attempt.succeeds = attempt.succeeds && thing_of(crates_[id].kind).takes(move);
  return attempt;
}

Game::Push Game::judge_push(PieceId actor, Action move) const {
  const Attempt own = attempt(actor, move);
  Push push{own.group, own.succeeds && (rules_.push || own.group.size() == 1 || !owner_of_piece(actor))};
  if (!push.succeeds || push.group.crates.empty()) return push;
  push.too_heavy = too_heavy_in(push.group, actor, move);
  if (!push.too_heavy) return push;

  for (const Seat seat : field_.falling() - push.group.seats) {
    if (wear_[seat].lean != move || wear_[seat].leans_until <= tick()) continue;
    const Attempt leaning = attempt(seat, move);
    if (leaning.succeeds && leaning.group.crates.contains(*push.too_heavy))
      push.group = push.group | leaning.group;
  }
  push.too_heavy = too_heavy_in(push.group, actor, move);
  push.succeeds = !push.too_heavy;
  return push;
}

std::optional<int> Game::too_heavy_in(PieceSet group, PieceId actor, Action move) const {
  const auto seat = owner_of_piece(actor);
  for (const int id : is_heaving(move) ? group.crates : CrateSet{}) {
    if (crates_[id].weight == 1) continue;
    // A ram does the work of one.
    const int pushers = pieces_behind(field_, crate_piece(id), move, group).seats.size() + (seat ? 0 : 1);
    if (pushers < pushers_needed(id, seat ? players_[*seat].team : std::nullopt)) return id;
  }
  return std::nullopt;
}

int Game::pushers_needed(int id, std::optional<Team> team) const {
  return std::min(crates_[id].weight, crew_at(corner_of_crate(field_.piece(crate_piece(id))).col, team));
}

int Game::crew_at(int col, std::optional<Team> team) const {
  const Columns bay = mode_->bay_at(rules_, col, standing_.width);
  const auto is_in_bay = [&](Seat seat) { return bay.contains(lane(seat) + box_size / 2); };
  return std::max(1, static_cast<int>(std::ranges::count_if(in_play() & side(team), is_in_bay)));
}

void Game::make_push(PieceId actor, Action move, PieceSet group) {
  const auto seat = owner_of_piece(actor);
  std::vector<std::pair<int, SeatSet>> pushed;
  for (const int id : group.without(actor).crates) {
    SeatSet by = seat ? SeatSet{*seat} : SeatSet{};
    if (rules_.teamwork || crates_[id].weight > 1)
      by = by | (is_heaving(move) ? pieces_behind(field_, crate_piece(id), move, group) : group).seats;
    pushed.emplace_back(id, by);
  }
  for (const auto& [id, by] : pushed) {
    const Piece before = field_.piece(crate_piece(id));
    if (!std::ranges::equal(field_.cells(before), field_.cells(moved(before, move)))) unhook(id);
    crates_[id].winched = false;
    wear_[crate_piece(id)].over_dock = 0;
    add_handlers(id, by);
  }
  move_group(group, move);
  for (const Seat other : group.seats) wear_[other].leans_until = 0;
  for (const auto& [id, by] : pushed) thing_of(crates_[id].kind).note_pushed(*this, crates_[id], by);
}

void Game::refuse_push(Seat seat, Action action) {
  const Push push = judge_push(seat, action);
  const PieceSet others = interlace(field_, seat, action).group.without(seat);
  for (const Seat other : others.seats) players_[other].feats.add(AwardKind::wall);
  events_.emplace_back(Blocked{seat, action, others.seats, others.crates});
  if (const auto id = push.too_heavy) {
    const int pushers = pieces_behind(field_, crate_piece(*id), action, push.group).seats.size();
    events_.emplace_back(Strained{seat, action, *id, pushers, pushers_needed(*id, players_[seat].team)});
    wear_[seat].lean = action;
    wear_[seat].leans_until = tick() + lean_ticks;
  }
  for (const int id : others.crates) thing_of(crates_[id].kind).note_refused(*this, crates_[id]);
}

bool Game::drive(Crate& ram, Action move) {
  const Push push = judge_push(crate_piece(ram.id), move);
  const PieceSet others = push.group.without(crate_piece(ram.id));
  if (!others.empty() || !push.succeeds)
    events_.emplace_back(Rammed{ram.id, move, others.seats, others.crates, !push.succeeds});
  if (push.succeeds) {
    make_push(crate_piece(ram.id), move, push.group);
  } else {
    for (const int id : others.crates) thing_of(crates_[id].kind).note_refused(*this, crates_[id]);
  }
  stirred_ = true;
  return push.succeeds;
}

bool Game::has_room_for(const Crate& crate, Action move) const {
  return field_.has_room(crate_piece(crate.id), moved(field_.piece(crate_piece(crate.id)), move));
}

void Game::add_handlers(int crate, SeatSet handlers) {
  if (!thing_of(crates_[crate].kind).is_pinned())
    crates_[crate].handlers = crates_[crate].handlers | (handlers & seats());
}

}  // namespace interlace
