#include "common/game/kicks.hpp"

#include <span>

namespace interlace {
namespace {

using SrsTable = std::array<std::array<Cell, 4>, rotation_count>;

// Each line is for a clockwise turn out of that rotation.
constexpr SrsTable srs_kicks{{{{{0, -1}, {-1, -1}, {2, 0}, {2, -1}}},
                              {{{0, 1}, {1, 1}, {-2, 0}, {-2, 1}}},
                              {{{0, 1}, {-1, 1}, {2, 0}, {2, 1}}},
                              {{{0, -1}, {1, -1}, {-2, 0}, {-2, -1}}}}};
constexpr SrsTable srs_i_kicks{{{{{0, -2}, {0, 1}, {1, -2}, {-2, 1}}},
                                {{{0, -1}, {0, 2}, {-2, -1}, {1, 2}}},
                                {{{0, 2}, {0, -1}, {-1, 2}, {2, -1}}},
                                {{{0, 1}, {0, -2}, {2, 1}, {-1, -2}}}}};
constexpr std::array<Cell, 5> plain_kicks{{{0, -1}, {0, 1}, {-1, 0}, {0, -2}, {0, 2}}};

struct Kicks {
  std::span<const Cell> offsets;
  Cell sign;
};

Kicks kicks_for(const ShapeSet& shapes, const Piece& piece, Action turn) {
  const int sign = turn == Action::cw ? 1 : -1;
  if (shapes.built_in() != BuiltInSet::tetromino) return {plain_kicks, {1, sign}};
  const std::string& name = shapes[piece.shape].name;
  if (name == "o") return {};
  const int line = turn == Action::cw ? piece.rotation : moved(piece, turn).rotation;
  return {(name == "i" ? srs_i_kicks : srs_kicks)[line], {sign, sign}};
}

}  // namespace

std::optional<Piece> kicked(const Field& field, Seat seat, Action turn, bool may_lift) {
  const Piece& piece = field.piece(seat);
  const auto [offsets, sign] = kicks_for(field.shapes(), piece, turn);
  for (const Cell offset : offsets) {
    const Piece target = shifted(moved(piece, turn), {offset.row * sign.row, offset.col * sign.col});
    if ((may_lift || target.row >= piece.row) && field.has_room(seat, target)) return target;
  }
  return std::nullopt;
}

}  // namespace interlace
