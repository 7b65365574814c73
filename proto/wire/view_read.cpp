#include "proto/wire/view_read.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "common/game/field.hpp"
#include "proto/files/rules_codec.hpp"
#include "proto/json/game_fields.hpp"
#include "proto/json/rows.hpp"
#include "proto/json/tagged.hpp"

namespace interlace {
namespace {

Shape read_rotations(const JsonValue& json) {
  constexpr Range in_box{0, box_size - 1};
  Shape shape{json.key, {}};
  const auto& rotations = json.items({rotation_count, rotation_count});
  for (int rotation = 0; rotation < rotation_count; ++rotation) {
    for (const JsonValue& cell : rotations[rotation].items({1, std::int64_t{box_size} * box_size})) {
      const auto& pair = cell.items({2, 2});
      shape.rotations[rotation].push_back({pair[0].integer(in_box), pair[1].integer(in_box)});
    }
    std::ranges::sort(shape.rotations[rotation]);
  }
  return shape;
}

void read_rules(const JsonValue& snapshot, View& view) {
  RulesChange change;
  for (const JsonValue& setting : snapshot.at("rules").members()) {
    try {
      read_setting(setting, change);
    } catch (const BadValue&) {
      view.knows_rules = false;
    }
  }
  view.rules = changed({}, change);

  std::vector<Shape> shapes;
  for (const JsonValue& member : snapshot.at("shapes").members()) shapes.push_back(read_rotations(member));
  if (shapes.empty() || shapes.size() > max_shapes) snapshot.at("shapes").expected("1 to 32 shapes");
  if (!std::ranges::is_permutation(shapes, view.rules.pieces)) {
    view.rules.pieces = ShapeSet{std::move(shapes)};
    view.knows_rules = false;
  }
}

Board read_board(const JsonValue& rows) {
  const int width = length_of(rows.items(height_range)[0].text());
  if (width < width_range.min || width > width_range.max) rows.refuse("a row must have 5 to 320 cells");
  Board board{width, static_cast<int>(rows.items().size())};
  paint_bottom_rows(board, rows);
  return board;
}

void read_seats(const JsonValue& seats, const Decoder& decoder, View& view) {
  for (const JsonValue& item : seats.items({0, max_seats})) {
    const Seat number = item.at("seat").integer(seat_range);
    const bool is_new = view.find(number) == nullptr;
    SeatView& seat = view.find_or_add(number);
    decoder.fields(item, seat, is_new);
    if (item.find("name") != nullptr) seat.name = printable(seat.name, 2 * max_name_length);
  }
}

void check_pieces(const View& view) {
  Field field{view.board, view.rules.pieces};
  for (const SeatView& seat : view.seats) {
    if (seat.piece.has_value() != (seat.state == SeatState::falling)) {
      throw BadValue{fmt::format("seat {} must have a piece exactly when it is falling", seat.seat)};
    }
    if (!seat.piece) continue;
    if (!field.has_room(seat.seat, *seat.piece)) {
      throw BadValue{fmt::format("the piece of seat {} is off the board or overlaps something", seat.seat)};
    }
    field.place(seat.seat, *seat.piece);
  }
}

State finished(const JsonValue& json, View view) {
  check_pieces(view);
  if (view.paused_by) view.paused_by = printable(*view.paused_by, 2 * max_name_length);
  State state{std::make_shared<const View>(std::move(view)), {}};
  const JsonValue* events = json.find("events");
  if (events == nullptr) return state;
  const Decoder decoder{&state.view->rules.pieces};
  for (const JsonValue& item : events->items()) {
    auto event = alternative_named<Event>(event_kinds, item.at("kind").text());
    if (!event) continue;
    std::visit([&](auto& it) { decoder.fields(item, it); }, *event);
    state.events.push_back(std::move(*event));
  }
  return state;
}

}  // namespace

State read_snapshot(const JsonValue& json) {
  View view;
  read_rules(json, view);
  const Decoder decoder{&view.rules.pieces};
  decoder.fields(json, view);
  view.board = read_board(json.at("rows"));
  read_seats(json.at("seats"), decoder, view);
  return finished(json, std::move(view));
}

State read_update(const JsonValue& json, const View& before) {
  View view = before;
  const Decoder decoder{&before.rules.pieces};
  decoder.fields(json, view, false);
  if (const JsonValue* runs = json.find("changed_cells")) {
    for (const JsonValue& run : runs->items()) {
      const auto& parts = run.items({3, 3});
      paint(view.board, {parts[0].integer(row_range), parts[1].integer({0, width_range.max - 1})}, parts[2]);
    }
  }
  if (const JsonValue* list = json.find("gone")) {
    const auto gone = decoder.read<SeatSet>(*list);
    std::erase_if(view.seats, [&](const SeatView& seat) { return gone.contains(seat.seat); });
  }
  if (const JsonValue* seats = json.find("seats")) read_seats(*seats, decoder, view);
  return finished(json, std::move(view));
}

}  // namespace interlace
