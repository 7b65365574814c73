#include "client/draw/effects/push_feel.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "client/draw/board/motion.hpp"

namespace interlace {
namespace {

constexpr Duration link_delay = 55ms;
constexpr Duration longest_wave = 400ms;
/// A refused chain first leans on what stops it.
constexpr Duration lean_time = 60ms;
constexpr float grimace_seconds = 0.55F;
// In cells.
constexpr float deepest_squash = 0.36F;
constexpr float farthest_recoil = 0.3F;
constexpr float crate_jolt = 0.12F;

/// From 0 quickly up to 1 and back, as the wave passes.
float swell_of(const Contact& contact) {
  const float share = contact.wave / seconds_of(squash_time);
  return share > 0 && share < 1 ? std::sin(std::numbers::pi_v<float> * std::pow(share, 0.7F)) : 0;
}

Cell step_against(Action action) {
  const Piece step = moved({}, action);
  return {-step.row, -step.col};
}

std::optional<Cell> struck_cell(const FallingPiece& falling, std::span<const ChainLink> chain, Action action,
                                const ShapeSet& shapes) {
  for (const ChainLink& other : chain) {
    if (other.falling.id == falling.id) continue;
    for (const Cell pressing : cells_of(other.falling.piece, shapes)) {
      for (const Cell at : cells_of(falling.piece, shapes)) {
        if (at + step_against(action) == pressing) return at + Cell{-falling.piece.row, -falling.piece.col};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

std::vector<ChainLink> links_of(const View& view, PieceSet group, const Contact& contact) {
  const ShapeSet& shapes = view.rules.pieces;
  const auto middle = [&](const FallingPiece& it) { return Viewport{}.rect_of(it.piece, shapes).centre(); };
  std::vector<ChainLink> chain;
  Vec origin;
  for (const FallingPiece& falling : falling_pieces(view)) {
    if (falling.id == contact.by) origin = middle(falling);
    if (falling.id == contact.by || group.contains(falling.id)) chain.push_back({falling});
  }
  std::ranges::stable_sort(chain, {}, [&](const ChainLink& it) {
    const Vec off = middle(it.falling) - origin;
    return it.falling.id == contact.by ? -1 : std::hypot(off.x, off.y);
  });
  const int count = static_cast<int>(chain.size());
  for (int index = 0; ChainLink & link : chain) {
    const Duration apart = std::min(link_delay, longest_wave / count);
    link.delay = contact.refused ? lean_time + (count - 1 - index) * apart : index * apart;
    link.struck = struck_cell(link.falling, chain, contact.action, shapes);
    ++index;
  }
  return chain;
}

Pose pose_in_push(Pose resting, const Contact& contact, PieceId id) {
  if (contact.wave > grimace_seconds) return resting;
  Pose pose = resting;
  if (contact.action == Action::left || contact.action == Action::right) pose.facing = contact.action;
  if (contact.refused && contact.wave >= 0) {
    pose.expression = Expression::stuck;
  } else if (contact.by == id) {
    pose.expression = Expression::pushing;
  } else if (contact.refused || contact.wave >= 0) {
    pose.expression = Expression::pushed;
  }
  const Vec way = direction_of(contact.action);
  pose.squash = (way == Vec{} ? Vec{0, 1} : way) * (deepest_squash * swell_of(contact));
  if (contact.refused) pose.squash = pose.squash * -1;
  return pose;
}

Vec recoil_in_push(const Contact& contact, PieceId id) {
  const float jolt = owner_of_piece(id) ? 0 : crate_jolt;
  return direction_of(contact.action) * (swell_of(contact) * (contact.refused ? -farthest_recoil : jolt));
}

void draw_push_signs(Canvas& canvas, const Viewport& port, const FallingPiece& falling,
                     const ShapeSet& shapes, const Contact& contact) {
  const float swell = swell_of(contact);
  const Vec way = direction_of(contact.action);
  if (swell == 0 || way == Vec{}) return;
  const Vec size{port.cell, port.cell};
  if (contact.struck) {
    const Vec at = port.rect_of(*contact.struck + Cell{falling.piece.row, falling.piece.col}).centre() -
                   way * (port.cell / 2);
    canvas.stretch(canvas.patch(artwork("impact"), size),
                   Rect{at.x, at.y}.centred(swell * size.x, swell * size.y), palette::white);
  } else if (contact.by == falling.id && !contact.refused) {
    const Rect body = port.rect_of(falling.piece, shapes);
    const Rect behind =
        body.centred(size.x, size.y).moved({-way.x * (body.w + size.x) / 2, -way.y * (body.h + size.y) / 2});
    canvas.art(artwork("rush"), behind, swell,
               contact.action == Action::drop ? Action::down : contact.action);
  }
}

}  // namespace interlace
