#include "server/room/yard/yard.hpp"

#include <algorithm>
#include <utility>

#include "server/room/yard/yard_plan.hpp"

namespace interlace {
namespace {

constexpr Duration winch_step = 60ms;
/// A crate's height, so that the first step takes it from under a key that is still held.
constexpr int rows_of_winch_step = 2;
constexpr Duration time_at_wall = 3s;
/// Nothing can get behind a crate that is nearer to a wall.
constexpr int room_behind_crate = 2;

Field field_of(const GameView& view) {
  Field field{view.board, view.rules.pieces};
  for (const SeatView& seat : view.seats) field.place(seat.seat, seat.piece.value());
  for (const Crate& crate : view.crates) field.place(crate_piece(crate.id), crate.piece);
  return field;
}

}  // namespace

void Yard::settle(bool is_open) {
  if (!is_open) {
    view_.reset();
    game_.reset();
    places_.clear();
    errands_.clear();
    return;
  }
  if (!view_) opened_ = now_;
  give_places();
  fit_board();
  restock();
}

SeatSet Yard::advance(Time now) {
  now_ = now;
  SeatSet loaded;
  if (const auto wake = next_wake(); !wake || *wake > now_) return loaded;
  output_->is_stirred = true;
  game_.reset();
  CrateSet gone;
  for (auto& [id, errand] : errands_) {
    if (errand.due > now_) continue;
    Crate& crate = *std::ranges::find(view_->crates, id, &Crate::id);
    errand.due = now_ + winch_step;
    if (errand.is_loading && !lower(crate)) continue;
    if (errand.is_loading && crate.owner) loaded.insert(*crate.owner);
    gone.insert(id);
  }
  std::erase_if(view_->crates, [&](const Crate& crate) { return gone.contains(crate.id); });
  for (const int id : gone) errands_.erase(id);
  // Until the room has marked them ready, their owners would be given new crates.
  if (loaded.empty()) restock();
  return loaded;
}

std::optional<Time> Yard::next_wake() const {
  std::optional<Time> wake;
  for (const auto& [id, errand] : errands_) wake = earlier(wake, errand.due);
  return wake;
}

void Yard::act(Seat seat, Action action) {
  if (!view_ || view_->find(seat) == nullptr) return;
  if (action != Action::drop) {
    apply(seat, action);
    std::ranges::copy(game_->events(), std::back_inserter(output_->yard_events));
    return;
  }
  while (apply(seat, Action::down)) {
  }
  output_->yard_events.emplace_back(Locked{seat, view_->find(seat)->piece, true});
  send_home(seat);
  restock();
}

std::optional<View> Yard::view(const View& lobby) const {
  std::optional<View> view = view_;
  if (!view) return view;
  view->tick = static_cast<int>((now_ - opened_) / 1ms * ticks_per_second / 1000 % max_ticks);
  view->host = lobby.host;
  view->figures.clear();
  int people = 0;
  for (SeatView& seat : view->seats) {
    const SeatView& in_lobby = *lobby.find(seat.seat);
    static_cast<SeatInRoom&>(seat) = static_cast<const SeatInRoom&>(in_lobby);
    seat.name = in_lobby.name;
    seat.team = in_lobby.team;
    if (!seat.bot) ++people;
  }
  view->haul = Haul{.delivered = ready_.size(), .total = people};
  return view;
}

void Yard::give_places() {
  const SeatSet present = seating_->present();
  std::erase_if(places_, [&](const auto& it) {
    const auto& [seat, place] = it;
    if (seating_->taken().contains(seat) && (*seating_)[seat].player->line == place.line) return false;
    send_home(seat);
    return true;
  });
  SeatSet numbers;
  for (const auto& [seat, place] : places_) numbers.insert(place.number);
  for (const Seat seat : present) {
    if (places_.contains(seat)) continue;
    places_[seat] = {numbers.lowest_absent(), (*seating_)[seat].player->line};
    numbers.insert(places_[seat].number);
  }
}

/// Whatever still has room stays where it is over the quay.
void Yard::fit_board() {
  int places = 0;
  for (const auto& [seat, place] : places_) places = std::max(places, place.number + 1);
  if (view_ && yard_size(places) == Cell{view_->board.height(), view_->board.width()}) return;
  const View old = std::exchange(view_, empty_yard(places)).value_or(View{});
  game_.reset();
  const Field field = field_of(*view_);
  const Cell down{view_->board.height() - old.board.height(), 0};
  for (SeatView seat : old.seats) {
    seat.piece = shifted(seat.piece.value(), down);
    if (field.fits(*seat.piece)) view_->seats.push_back(seat);
  }
  for (Crate crate : old.crates) {
    crate.piece = shifted(crate.piece, down);
    if (field.fits(crate.piece) && crate.dock->last <= view_->board.width()) view_->crates.push_back(crate);
  }
}

void Yard::restock() {
  const SeatSet present = seating_->present();
  SeatSet ready;
  SeatSet owners;
  for (const Seat seat : present) {
    const auto [person, player] = (*seating_)[seat];
    if (!person->bot) (player->ready ? ready : owners).insert(seat);
  }
  // Whoever takes their mark back begins again behind their crate.
  for (const Seat seat : std::exchange(ready_, ready) & owners) send_home(seat);
  const auto is_absent = [&](const SeatView& seat) { return !present.contains(seat.seat); };
  // A safe has an id only while no seat needs it.
  const auto is_spare = [&](const Crate& crate) {
    return crate.owner.has_value() != owners.contains(crate.id);
  };
  if (std::erase_if(view_->seats, is_absent) + std::erase_if(view_->crates, is_spare) > 0) game_.reset();
  std::erase_if(errands_,
                [&](const auto& it) { return std::ranges::count(view_->crates, it.first, &Crate::id) == 0; });

  for (const Seat seat : present) {
    if (view_->find(seat) == nullptr) add_piece(seat);
    if (owners.contains(seat) && std::ranges::count(view_->crates, seat, &Crate::id) == 0)
      add_crate(yard_crate(*view_, places_.at(seat).number, seat));
  }
  for (int bay = 0; bay < view_->board.width() / yard_bay_width; ++bay) add_safe(bay);
  if (!game_) game_.emplace(*view_).show_play(*view_);
}

void Yard::add_piece(Seat seat) {
  const int place = places_.at(seat).number;
  const auto piece = room_near(yard_piece(*view_, place, seat));
  if (!piece) return;
  SeatView& added = view_->find_or_add(seat);
  added.piece = piece;
  added.lane = yard_lane(place);
  added.serial = ++pieces_made_;
  game_.reset();
}

void Yard::add_crate(Crate crate) {
  const auto piece = room_near(crate.piece);
  if (!piece) return;
  crate.piece = *piece;
  view_->crates.insert(std::ranges::lower_bound(view_->crates, crate.id, {}, &Crate::id), crate);
  output_->yard_events.emplace_back(CrateCame{crate.id});
  game_.reset();
}

void Yard::add_safe(int bay) {
  Crate safe = yard_safe(*view_, bay);
  CrateSet ids;
  for (const Crate& crate : view_->crates) {
    if (!crate.owner && crate.dock == safe.dock) return;
    ids.insert(crate.id);
  }
  safe.id = max_crates - 1;
  while (safe.id >= 0 && ids.contains(safe.id)) --safe.id;
  if (safe.id >= 0) add_crate(safe);
}

/// Above or below it rather than beside, so that a crate stays between its owner and the ship.
std::optional<Piece> Yard::room_near(const Piece& piece) const {
  const Field field = field_of(*view_);
  const auto nth_from_zero = [](int n) { return n % 2 == 0 ? n / 2 : -(n + 1) / 2; };
  for (int across = 0; across < 2 * yard_bay_width; ++across) {
    for (int along = 0; along < 2 * view_->board.height(); ++along) {
      const Piece tried = shifted(piece, {nth_from_zero(along), nth_from_zero(across)});
      if (field.fits(tried) && field.covering(tried).empty()) return tried;
    }
  }
  return std::nullopt;
}

/// Takes its piece away, for `restock` to give it a new one. Its crate goes too, unless it is being loaded.
void Yard::send_home(Seat seat) {
  std::erase_if(view_->seats, [&](const SeatView& it) { return it.seat == seat; });
  std::erase_if(view_->crates,
                [&](const Crate& crate) { return crate.owner == seat && !is_loading(crate.id); });
  game_.reset();
}

bool Yard::apply(Seat seat, Action action) {
  if (!game_) game_.emplace(*view_);
  const Piece before = game_->field().piece(seat);
  game_->apply(seat, action);
  game_->show_play(*view_);
  for (const Event& event : game_->events()) {
    if (const auto* push = std::get_if<Pushed>(&event)) plan_errands(seat, push->crates);
  }
  return game_->field().piece(seat) != before;
}

void Yard::plan_errands(Seat actor, CrateSet pushed) {
  const Columns reachable{room_behind_crate, view_->board.width() - room_behind_crate};
  for (const Crate& crate : view_->crates) {
    if (!pushed.contains(crate.id) || is_loading(crate.id)) continue;
    errands_.erase(crate.id);
    if (is_within(crate.piece, crate.dock.value())) {
      // Nobody is made ready by someone else.
      errands_[crate.id] = {now_, crate.owner.value_or(actor) == actor};
    } else if (!is_within(crate.piece, reachable)) {
      errands_[crate.id] = {now_ + time_at_wall, false};
    }
  }
}

bool Yard::lower(Crate& crate) {
  if (!std::exchange(crate.winched, true)) output_->yard_events.emplace_back(Winched{crate.id});
  const Field field = field_of(*view_);
  const Piece lower = shifted(crate.piece, {rows_of_winch_step, 0});
  if (field.has_room(crate_piece(crate.id), lower)) {
    crate.piece = lower;
    return false;
  }
  output_->yard_events.emplace_back(Delivered{crate.id, field.landing(crate.piece), crate.handlers});
  return true;
}

}  // namespace interlace
