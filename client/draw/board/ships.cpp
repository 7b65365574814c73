#include "client/draw/board/ships.hpp"

#include <limits>

#include "client/draw/board/crates.hpp"
#include "client/draw/board/tiles.hpp"
#include "common/game/things/thing.hpp"

namespace interlace {
namespace {

// In cells, as the drawings have them.
constexpr float ship_height = 1.5F;
constexpr float ship_deck = 21.F / 32;
constexpr float ship_band_top = 22.5F / 32;
constexpr float ship_band_height = 5.F / 32;
constexpr float ship_afloat = 0.4F;

struct Ship {
  Columns dock;
  int row = 0;  // under it
  Rect area;
  std::vector<const Crate*> crates;
};

Ship empty_ship(const Viewport& port, const View& view, const Crate& crate) {
  const Columns dock{std::max(0, crate.dock->first), std::min(view.board.width(), crate.dock->last)};
  const int row = berth_row(view, crate);
  const bool floats = ground_at(view.rules.stage, {row - 1, dock.first}) == Ground::water;
  Rect area = port.rect_of(dock);
  area.y += (real(row) - ship_height - (floats ? ship_afloat : 0)) * port.cell;
  area.h = ship_height * port.cell;
  return {dock, row, area, {}};
}

/// Those in sight, the widest first, so that none hides another.
std::vector<Ship> ships_in(const Viewport& port, const View& view) {
  std::vector<Ship> ships;
  for (const Crate& crate : view.crates) {
    if (!crate.dock || !port.rect_of(*crate.dock).overlaps(port.area)) continue;
    const Ship own = empty_ship(port, view, crate);
    auto ship =
        std::ranges::find_if(ships, [&](const Ship& it) { return it.dock == own.dock && it.row == own.row; });
    if (ship == ships.end()) ship = ships.insert(ships.end(), own);
    ship->crates.push_back(&crate);
  }
  std::ranges::stable_sort(ships, std::greater{}, [](const Ship& it) { return it.area.w; });
  return ships;
}

void draw_guide(Canvas& canvas, const Viewport& port, const Ship& ship, Color color) {
  Rect beam = port.rect_of(ship.dock);
  beam.h = ship.area.y + ship_deck * port.cell - beam.y;
  const float line = std::clamp(port.cell / 10, 1.F, 2.F);
  canvas.gradient(beam, faded(color, 0.02F), faded(color, 0.2F));
  draw_dashes(canvas, beam.cut_left(line), port.cell, faded(color, 0.6F));
  draw_dashes(canvas, beam.cut_right(line), port.cell, faded(color, 0.6F));
}

void draw_ship(Canvas& canvas, const Viewport& port, const Ship& ship, float opacity = 1) {
  Rect rest = ship.area;
  const float end = std::min(port.cell, rest.w / 2);
  canvas.art(artwork("ship_left"), rest.cut_left(end), opacity);
  canvas.art(artwork("ship_right"), rest.cut_right(end), opacity);
  while (rest.w > port.cell / 2) canvas.art(artwork("ship_middle"), rest.cut_left(port.cell), opacity);
  const Rect band{ship.area.x + end / 2, ship.area.y + ship_band_top * port.cell, ship.area.w - 0.65F * end,
                  ship_band_height * port.cell};
  const int count = static_cast<int>(ship.crates.size());
  for (int index = 0; index < count; ++index)
    canvas.fill(band.column(index, count), label_color(*ship.crates[index]));
}

/// On each hull, or above another ship's where they would meet.
void draw_ship_letters(Canvas& canvas, const Viewport& port, const std::vector<Ship>& ships) {
  const float side = 1.1F * sign_size(port);
  std::vector<Rect> taken;
  for (const Ship& ship : ships) {
    Rect line = Rect{ship.area.centre().x, ship.area.bottom() - 0.6F * side}.centred(
        (side + 2) * real(ship.crates.size()), side);
    while (std::ranges::any_of(taken, [&](const Rect& it) { return it.overlaps(line); })) line.y -= side + 2;
    taken.push_back(line);
    for (const Crate* crate : ship.crates)
      draw_letter(canvas, line.cut_left(side + 2).centre(), side, *crate);
  }
}

void draw_winch(Canvas& canvas, const Viewport& port, const Ship& ship, const Crate& crate) {
  const Vec from = middle_of(port, crate.piece);
  const float line = std::clamp(port.cell / 8, 1.F, 4.F);
  canvas.fill({from.x - line / 2, from.y, line, ship.area.y + ship_deck * port.cell - from.y}, palette::rope);
}

void draw_crate_ghost(Canvas& canvas, const Viewport& port, const Board& board, Crate crate) {
  const auto fits = [&](const Piece& piece) {
    return std::ranges::all_of(cells_of(piece, crate_shapes()), [&](Cell at) { return board.is_free(at); });
  };
  while (fits(moved(crate.piece, Action::down))) ++crate.piece.row;
  draw_crate_body(canvas, port, crate, 0.16F);
}

}  // namespace

int berth_row(const View& view, const Crate& crate) {
  const Board& board = view.board;
  int highest = board.height();
  for (int col = std::max(0, crate.dock->first); col < std::min(board.width(), crate.dock->last); ++col) {
    int row = std::max(0, crate.dock_row);
    while (row < highest &&
           (board.is_free({row, col}) || ground_at(view.rules.stage, {row, col}) == Ground::gate))
      ++row;
    highest = std::min(highest, row);
  }
  return highest;
}

CrateSet guided_crates(const View& view, SeatSet seats) {
  CrateSet guided;
  for (const Seat seat : seats& view.in_round()) {
    const Piece own = view.find(seat)->piece.value_or(Piece{.col = view.lane(seat).first});
    std::optional<int> nearest;
    int least = std::numeric_limits<int>::max();
    for (const Crate& crate : view.crates) {
      const int distance = std::abs(crate.piece.col - own.col) + std::abs(crate.piece.row - own.row);
      if (!crate.dock || distance >= least) continue;
      least = distance;
      nearest = crate.id;
    }
    if (nearest) guided.insert(*nearest);
  }
  return guided;
}

void draw_departure(Canvas& canvas, const Viewport& port, const View& view, const Crate& crate, float gone,
                    const Look& look) {
  const float opacity = 2 * (1 - gone);
  const bool stays = std::ranges::any_of(view.crates, [&](const Crate& it) { return it.dock == crate.dock; });
  const Viewport sailed = port.shifted({stays || look.reduced_motion ? 0 : -2 * gone * gone, 0});
  const Ship ship = empty_ship(sailed, view, crate);
  const float below_deck = sailed.rect_of(crate.piece, crate_shapes()).bottom() - ship.area.y - port.cell;
  draw_crate_body(canvas, sailed.shifted({0, -std::max(0.F, below_deck) / port.cell}), crate, opacity);
  if (!stays) draw_ship(canvas, sailed, ship, opacity);
}

void draw_docks(Canvas& canvas, const Viewport& port, const View& view, const Look& look) {
  if (view.phase != Phase::playing) return;
  for (const Crate& crate : view.crates) {
    if (!thing_of(crate.kind).is_pinned() && port.rect_of(crate.piece, crate_shapes()).overlaps(port.area))
      draw_crate_ghost(canvas, port, view.board, crate);
  }
  const std::vector<Ship> ships = ships_in(port, view);
  const CrateSet guided = guided_crates(view, look.local);
  for (const Ship& ship : ships) {
    if (guided.empty()) draw_guide(canvas, port, ship, faded(label_color(*ship.crates.front()), 0.5F));
    for (const Crate* crate : ship.crates) {
      if (guided.contains(crate->id)) draw_guide(canvas, port, ship, label_color(*crate));
      if (crate->winched) draw_winch(canvas, port, ship, *crate);
    }
  }
  for (const Ship& ship : ships) draw_ship(canvas, port, ship);
  draw_ship_letters(canvas, port, ships);
}

}  // namespace interlace
