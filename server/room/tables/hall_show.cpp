#include "server/room/tables/hall_show.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "proto/json/rows.hpp"

namespace interlace {
namespace {

/// Long enough to make out who is doing what.
constexpr Duration least_visit = 10s;
/// For a table to take in its own result before it watches the others, and for the others to see it.
constexpr Duration time_for_own_result = 5s;

bool is_worth_watching(const Table& table, Time now) {
  return table.rounds.phase() == Phase::playing ||
         (table.over_since && now - *table.over_since < time_for_own_result);
}

std::vector<std::string> rows_of(const Game& game) {
  const Field& field = game.field();
  std::vector<std::string> rows;
  rows.reserve(field.board().height());
  for (int row = 0; row < field.board().height(); ++row) rows.push_back(row_text(field.board().row(row)));
  for (const PieceId id : field.pieces()) {
    const auto owner = owner_of_piece(id);
    const char mark = owner ? row_text(std::array{tile_of(*owner)}).front() : '*';
    for (const Cell cell : cells_of(field.piece(id), game.rules().pieces))
      rows.at(cell.row).at(cell.col) = mark;
  }
  return rows;
}

}  // namespace

void HallShow::settle(Time now) {
  now_ = now;
  whole_ = {.size = house_->crowd.table_size,
            .tables = tables_->count(),
            .players = tables_->seats_taken(),
            .playing = tables_->count_in(Phase::playing),
            .top = cycle_->has_top_table(),
            .ends_in = cycle_->ends_in()};
  const bool is_dull =
      featured_ > tables_->count() || (whole_.playing > 0 && !is_worth_watching((*tables_)[featured_], now));
  if (is_dull || cycle_->phase() == Phase::over || now - featured_since_ >= least_visit) choose_featured();
  for (Person& person : people_->all()) {
    if (!person.is_seated()) person.table = featured_;
  }
}

TableNumber HallShow::table_shown_to(const Person& person) const {
  const Table& own = tables_->of(person);
  const bool is_done = own.over_since && !is_worth_watching(own, now_) && whole_.playing > 0;
  return is_done && person.features.contains(Feature::hall) ? featured_ : person.table;
}

std::optional<HallView> HallShow::view_from(const Table& table) const {
  if (!house_->is_hall()) return std::nullopt;
  HallView view = whole_;
  view.table = table.number;
  view.place = table.place;
  view.top = whole_.top && table.number == 1;
  return view;
}

TableSketches HallShow::sketches() const {
  TableSketches all;
  for (const Table& table : tables_->all()) {
    TableSketch& sketch = all.tables.emplace_back(
        TableSketch{.table = table.number, .phase = table.rounds.phase(), .place = table.place});
    for (const Seat seat : table.seating.taken()) sketch.names.push_back(table.seating[seat].player->name);
    if (const Round* round = table.rounds.round()) {
      sketch.score = round->game().standing().score;
      sketch.rows = rows_of(round->game());
    }
  }
  return all;
}

/// The winners at the end, and until then the liveliest. A table that has just been seen needs twice the
/// life.
void HallShow::choose_featured() {
  const bool is_over = cycle_->phase() == Phase::over;
  const auto appeal = [&](const Table& it) {
    const int life = it.number == featured_ ? it.liveliness : 2 * it.liveliness;
    return std::pair{it.rounds.phase() == cycle_->phase(), is_over ? -it.place.value_or(max_tables) : life};
  };
  featured_ = std::ranges::max_element(tables_->all(), {}, appeal)->number;
  featured_since_ = now_;
  for (Table& table : tables_->all()) table.liveliness = 0;
}

}  // namespace interlace
