#include "tests/support/picture.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include "proto/json/rows.hpp"

namespace interlace::test {
namespace {

struct Sketch {
  std::vector<Cell> cells;
  std::optional<Cell> middle;
};

auto without_sky(const std::vector<std::string>& rows) {
  return rows | std::views::drop_while(
                    [](const std::string& row) { return row.find_first_not_of('.') == std::string::npos; });
}

template <class Visitor>
void for_each_mark(const Picture& picture, int height, const Visitor& visit) {
  int row = height - static_cast<int>(picture.rows.size());
  for (const std::string& text : picture.rows) {
    if (text.size() != picture.rows[0].size()) throw std::invalid_argument{"the picture is ragged"};
    for (int col = 0; col < std::ssize(text); ++col) visit(Cell{row, col}, text[col]);
    ++row;
  }
}

Setup settled_setup(const Picture& picture, Rules rules) {
  rules.width = static_cast<int>(picture.rows.at(0).size());
  rules.height = static_cast<int>(std::max<std::int64_t>(height_range.min, std::ssize(picture.rows)));
  Board board{*rules.width, rules.height};
  for_each_mark(picture, rules.height, [&](Cell cell, char mark) {
    if (mark == '#') board.set(cell, Tile::unowned);
    if (std::isdigit(mark) != 0) board.set(cell, tile_of(mark - '0'));
  });
  return {.rules = rules, .position = Position{board, {}}};
}

Cell corner_of(const Sketch& sketch) {
  const auto [left, right] = std::ranges::minmax(sketch.cells, {}, &Cell::col);
  const Cell centre{(sketch.cells.front().row + sketch.cells.back().row) / 2, (left.col + right.col) / 2};
  return sketch.middle.value_or(centre) + Cell{-2, -2};
}

constexpr std::string_view crate_marks = "*%";

Piece crate_drawn_as(const std::vector<Cell>& cells) {
  const Cell corner{cells.front().row, std::ranges::min(cells, {}, &Cell::col).col};
  for (int shape = 0; shape < crate_shapes().size(); ++shape) {
    for (int rotation = 0; rotation < rotation_count; ++rotation) {
      const Piece crate = crate_at(box_crate + shape, corner, rotation);
      if (std::ranges::equal(cells_of(crate, crate_shapes()), cells)) return crate;
    }
  }
  throw std::invalid_argument{"no crate has that shape"};
}

std::string letter_of(Seat seat) {
  return {static_cast<char>('a' + seat)};
}

}  // namespace

bool Picture::operator==(const Picture& other) const {
  return std::ranges::equal(without_sky(rows), without_sky(other.rows));
}

std::ostream& operator<<(std::ostream& out, const Picture& picture) {
  for (const std::string& row : without_sky(picture.rows)) out << '\n' << row;
  return out << '\n';
}

Rules still_rules() {
  Rules rules = rules_of(Preset::original);
  rules.gravity_ticks = 3600;
  return rules;
}

Setup setup_from(const Picture& picture, Rules rules) {
  Setup setup = settled_setup(picture, std::move(rules));
  std::map<Seat, Sketch> sketches;
  for_each_mark(picture, setup.rules.height, [&](Cell cell, char mark) {
    if (std::isalpha(mark) == 0) return;
    Sketch& sketch = sketches[std::tolower(mark) - 'a'];
    sketch.cells.push_back(cell);
    if (std::isupper(mark) != 0) sketch.middle = cell;
  });
  std::vector<Shape> shapes;
  for (const auto& [seat, sketch] : sketches) {
    const Cell corner = corner_of(sketch);
    Drawing drawing = drawing_of(Shape{});
    for (const Cell cell : sketch.cells) drawing.at(cell.row - corner.row).at(cell.col - corner.col) = '#';
    setup.players[seat] = letter_of(seat);
    setup.position->pieces[seat] = {static_cast<ShapeId>(shapes.size()), corner.row, corner.col, 0};
    shapes.push_back(shape_from(letter_of(seat), drawing));
  }
  for (const char crate_mark : crate_marks) {
    std::vector<Cell> cells;
    for_each_mark(picture, setup.rules.height, [&](Cell cell, char mark) {
      if (mark == crate_mark) cells.push_back(cell);
    });
    std::vector<Crate>& crates = setup.position->crates;
    if (!cells.empty()) crates.push_back({static_cast<int>(crates.size()), crate_drawn_as(cells)});
  }
  if (!shapes.empty()) setup.rules.pieces = ShapeSet{std::move(shapes)};
  return setup;
}

Game game_from(const Picture& picture, const Rules& rules) {
  return Game{setup_from(picture, rules)};
}

Game game_with(Rules rules, const Picture& settled, const std::map<Seat, Piece>& pieces) {
  Setup setup = settled_setup(settled, std::move(rules));
  for (const auto& [seat, piece] : pieces) setup.players[seat] = letter_of(seat);
  setup.position->pieces = pieces;
  return Game{setup};
}

Picture picture(const Game& game, bool with_spawned) {
  const Field& field = game.field();
  Picture drawn{};
  for (int row = 0; row < field.board().height(); ++row)
    drawn.rows.push_back(row_text(field.board().row(row)));
  for (const Seat seat : field.falling()) {
    if (game.serial(seat) > 0 && !with_spawned) continue;
    for (const Cell cell : field.cells(field.piece(seat)))
      drawn.rows[cell.row][cell.col] = letter_of(seat)[0];
  }
  for (const int id : field.crates()) {
    for (const Cell cell : field.cells(field.piece(crate_piece(id)))) drawn.rows[cell.row][cell.col] = '*';
  }
  return drawn;
}

}  // namespace interlace::test
