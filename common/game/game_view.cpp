#include "common/game/game.hpp"
#include "common/game/things/safe.hpp"

namespace interlace {

Game::Game(const GameView& view)
    : rules_(view.rules),
      mode_(&mode_of(rules_)),
      brief_(view.game),
      field_(view.board, rules_.pieces),
      sections_(sections_of(view.board.width(), rules_.section_width)),
      standing_{view.board.width(), view.tick, view.score, view.lines},
      over_(view.phase != Phase::playing) {
  // The mode says which figures there are, whichever of them the view has.
  mode_->begin(rules_, view.in_round().size(), standing_);
  if (standing_.lives) standing_.lives = view.lives;
  if (standing_.haul && view.haul) standing_.haul = view.haul;
  if (standing_.teams.size() == view.teams.size()) standing_.teams = view.teams;
  for (const SeatView& seat : view.seats) {
    if (seat.state != SeatState::benched) take_seat(seat, seat.lane ? view.lane(seat.seat).first : 0);
  }
  for (const Crate& crate : view.crates) place_crate(crate);
  fixtures_ = view.fixtures;
}

void Game::take_seat(const SeatView& seat, int lane) {
  Player& player = players_[seat.seat];
  player.name = seat.name;
  player.queue = PieceQueue{seat.next};
  player.held = seat.held;
  player.has_held = !seat.can_hold;
  player.handicap = seat.handicap;
  player.next_shove = seat.can_shove ? 0 : tick() + 1;
  player.score = seat.score;
  player.serial = seat.serial;
  player.tally = seat.tally.value_or(Tally{});
  // Only the server knows whether a piece has been stolen or assisted before, so it alone says so.
  wear_[seat.seat] = {.lifts = seat.lifts, .stolen = true, .assisted = true};
  if (seat.lane) player.told_lane = lane;
  if (mode_->has_teams()) {
    player.team = seat.team.value_or(0);
    teams_.at(*player.team).insert(seat.seat);
  }
  if (seat.away) away_.insert(seat.seat);
  if (seat.back_at) {
    returning_.insert(seat.seat);
    player.back_at = *seat.back_at;
  }
  if (seat.piece) {
    field_.place(seat.seat, *seat.piece);
  } else {
    (seat.state == SeatState::out ? out_ : waiting_).insert(seat.seat);
  }
}

View Game::view() const {
  View view;
  view.phase = over_ ? Phase::over : Phase::playing;
  view.rules = rules_;
  view.game = brief_;
  view.tick = tick();
  view.seats.reserve(seats().size());
  for (const Seat seat : seats()) view.seats.push_back(shown_seat(seat));
  show_board(view);
  return view;
}

SeatView Game::shown_seat(Seat seat) const {
  const Player& player = players_[seat];
  SeatView shown;
  shown.seat = seat;
  shown.name = player.name;
  shown.away = away_.contains(seat);
  shown.team = player.team;
  shown.handicap = player.handicap;
  if (rules_.lane_ticks || mode_->has_crates() || !lanes_before_.empty()) shown.lane = lane(seat);
  if (over_) shown.tally = player.tally;
  show_seat(seat, shown);
  return shown;
}

std::vector<Crate> Game::shown_crates() const {
  std::vector<Crate> crates;
  for (const int id : field_.crates()) crates.push_back(shown_crate(id));
  return crates;
}

std::vector<Award> Game::awards(SeatSet bots) const {
  std::vector<Contender> contenders;
  for (const Seat seat : seats()) {
    // Pieces land, and are pushed about, with nobody at the keys.
    if (!players_[seat].has_acted) continue;
    const Tally& tally = players_[seat].tally;
    Feats feats = players_[seat].feats;
    feats.add(AwardKind::helper, tally.assists);
    feats.add(AwardKind::thief, tally.steals);
    feats.add(AwardKind::courier, tally.deliveries);
    feats.add(AwardKind::sweeper, tally.cells_cleared);
    feats.add(AwardKind::pinball, tally.pushes_taken);
    feats.add(AwardKind::builder, tally.pieces);
    contenders.push_back({seat, bots.contains(seat), feats});
  }
  return deal_awards(contenders);
}

void Game::show_play(GameView& view) const {
  const SeatSet mine = seats();
  for (SeatView& seat : view.seats) {
    if (mine.contains(seat.seat)) show_seat(seat.seat, seat);
  }
  show_board(view);
}

void Game::show_board(GameView& view) const {
  view.score = standing_.score;
  view.lines = lines();
  view.level = level();
  view.lives = standing_.lives;
  view.haul = standing_.haul;
  view.teams = standing_.teams;
  view.board = field_.board();
  view.crates = shown_crates();
  view.fixtures = fixtures_;
  present_standing(view);
}

Crate Game::shown_crate(int id) const {
  Crate shown = crate(id);
  shown.hook_ticks = shown.next_at = 0;
  shown.strikes = false;
  if (shown.weight == 1) return shown;
  shown.move = Action::right;
  show_line_up(field_, shown);
  shown.needs =
      pushers_needed(id, shown.behind.empty() ? std::nullopt : players_[*shown.behind.begin()].team);
  if (shown.behind.size() >= shown.needs) shown.gap.reset();
  return shown;
}

void Game::show_seat(Seat seat, SeatView& view) const {
  const Player& player = players_[seat];
  view.state = out_.contains(seat) ? SeatState::out : SeatState::waiting;
  view.piece.reset();
  if (field_.falling().contains(seat)) {
    view.state = SeatState::falling;
    view.piece = field_.piece(seat);
  }
  view.back_at = returning_.contains(seat) ? std::optional{player.back_at} : std::nullopt;
  view.score = player.score;
  view.next = player.queue.first(rules_.previews);
  view.held = player.held;
  view.serial = player.serial;
  view.lifts = wear_[seat].lifts;
  view.can_hold = rules_.hold && !player.has_held;
  view.can_shove = tick() >= player.next_shove;
}

}  // namespace interlace
