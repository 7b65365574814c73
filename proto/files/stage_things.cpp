#include "proto/files/stage_things.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/game/things/thing.hpp"
#include "proto/json/game_fields.hpp"

namespace interlace {
namespace {

constexpr Range wire_range{1, 9};
constexpr Range open_ticks_range{0, 3600};
constexpr Range beat_range{2 * ram_warning_ticks, 3600};
constexpr int usual_plate_ticks = 3 * ticks_per_second / 2;
constexpr int usual_machine_ticks = 5 * ticks_per_second;
constexpr int usual_reach = 4;
constexpr std::size_t most_things = 12;
constexpr std::size_t most_machines = 4;

ShapeId plank_shape() {
  return crate_shapes().find("plank").value_or(box_crate);
}

bool is_vacant(const Stage& stage, Cell cell) {
  const auto covers = [&](const Crate& it) {
    return std::ranges::count(cells_of(it.piece, crate_shapes()), cell) > 0;
  };
  return stage.bay.is_free(cell) && std::ranges::none_of(stage.machines, covers) &&
         std::ranges::none_of(stage.fixtures, [&](const Fixture& it) { return it.contains(cell); });
}

bool is_rubble(const Stage& stage, Cell cell) {
  return std::ranges::binary_search(stage.rubble, cell);
}

Fixture read_fixture(const JsonValue& json, ThingKind kind, const Stage& stage) {
  Fixture fixture{.kind = kind,
                  .row = json.at("row").integer({box_size, stage.bay.height() - 1}),
                  .columns = Decoder{}.read<Columns>(json),
                  .wire = integer_or(json, "wire", wire_range, 1)};
  if (kind == ThingKind::gate) {
    allow_only(json, "a gate", {"kind", "row", "col", "width", "height", "wire"});
    fixture.height = integer_or(json, "height", {1, stage.bay.height()}, 1);
  } else {
    allow_only(json, "a plate", {"kind", "row", "col", "width", "wire", "ticks"});
    fixture.ticks = integer_or(json, "ticks", open_ticks_range, usual_plate_ticks);
  }
  for (const Cell cell : cells_of(fixture)) {
    if (!is_vacant(stage, cell) || is_rubble(stage, cell) || std::ranges::binary_search(stage.water, cell))
      json.refuse(fmt::format("the {} does not fit: a cell is taken or outside the bay", keyword_of(kind)));
  }
  return fixture;
}

Crate read_machine(const JsonValue& json, ThingKind kind, const Stage& stage) {
  Crate machine{.kind = kind};
  if (kind == ThingKind::cog) {
    allow_only(json, "a cog", {"kind", "row", "col", "shape", "rotation", "wire", "ticks"});
    machine.piece = read_placed_shape(json, stage, plank_shape());
    machine.wire = integer_or(json, "wire", wire_range, 1);
    machine.ticks = integer_or(json, "ticks", open_ticks_range, usual_machine_ticks);
  } else {
    allow_only(json, "a ram",
               {"kind", "row", "col", "shape", "rotation", "move", "reach", "ticks", "beat_at"});
    machine.piece = read_placed_shape(json, stage, box_crate);
    machine.move = json.at("move").keyword<Action>();
    if (machine.move > Action::up) json.at("move").expected("left, right, down or up");
    machine.reach = integer_or(json, "reach", {1, 20}, usual_reach);
    machine.ticks = integer_or(json, "ticks", beat_range, usual_machine_ticks);
    machine.beat_at = integer_or(json, "beat_at", {beat_range.min, max_ticks}, machine.ticks);
  }
  for (const Cell cell : cells_of(machine.piece, crate_shapes())) {
    if (cell.row < box_size) json.refuse("the top five rows must stay free, since pieces come in there");
    if (is_rubble(stage, cell))
      json.refuse(fmt::format("the {} does not fit: a cell is rubble", keyword_of(kind)));
  }
  if (stage.machines.size() == most_machines) json.refuse("a stage may have four cogs and rams at most");
  return machine;
}

void write_fixture(JsonWriter& out, const Fixture& fixture) {
  Encoder encoder{out};
  encoder.field("kind", fixture.kind);
  encoder.field("row", fixture.row);
  encoder.field("col", fixture.columns.first);
  encoder.field("width", fixture.columns.last - fixture.columns.first);
  encoder.field("wire", fixture.wire);
  fixture.kind == ThingKind::gate ? encoder.field("height", fixture.height)
                                  : encoder.field("ticks", fixture.ticks);
}

void write_machine(JsonWriter& out, const Crate& machine) {
  Encoder encoder{out};
  encoder.field("kind", machine.kind);
  write_placed_shape(out, machine.piece, machine.kind == ThingKind::cog ? plank_shape() : box_crate);
  encoder.field("ticks", machine.ticks);
  if (machine.kind == ThingKind::cog) {
    encoder.field("wire", machine.wire);
  } else {
    encoder.field("move", machine.move);
    encoder.field("reach", machine.reach);
    encoder.field("beat_at", machine.beat_at);
  }
}

}  // namespace

void allow_only(const JsonValue& object, std::string_view what,
                std::initializer_list<std::string_view> keys) {
  for (const JsonValue& member : object.members()) {
    if (std::ranges::find(keys, member.key) != keys.end()) continue;
    std::string known;
    for (const std::string_view key : keys) (known += known.empty() ? "" : ", ") += key;
    member.refuse(fmt::format("unknown key {}; {} has {}", in_quotes(member.key), what, known));
  }
}

int integer_or(const JsonValue& object, std::string_view key, Range range, int otherwise) {
  const JsonValue* found = object.find(key);
  return found != nullptr ? found->integer(range) : otherwise;
}

void read_freight(const JsonValue& json, ThingKind& kind, int& weight) {
  if (const JsonValue* named = json.find("kind")) {
    kind = named->keyword<ThingKind>();
    if (thing_of(kind).is_pinned())
      named->refuse(
          fmt::format(R"(a {} does not fall, and belongs among a stage's "things")", keyword_of(kind)));
  }
  weight = integer_or(json, "weight", a_weight.range, kind == ThingKind::safe ? 2 : 1);
  if (kind == ThingKind::crate || kind == ThingKind::safe) {
    kind = weight > 1 ? ThingKind::safe : ThingKind::crate;
  } else if (weight > 1) {
    json.at("weight").refuse(fmt::format("only a safe is heavy, and this is {}", keyword_of(kind)));
  }
}

Piece read_placed_shape(const JsonValue& json, const Stage& stage, ShapeId usual) {
  const JsonValue* shape = json.find("shape");
  const Cell corner{integer_or(json, "row", {0, stage.bay.height() - 1}, 0),
                    json.at("col").integer({0, stage.bay.width() - 1})};
  const Piece piece =
      crate_at(shape != nullptr ? Decoder{&crate_shapes()}.read<ShapeId>(*shape, a_shape) : usual, corner,
               integer_or(json, "rotation", {0, rotation_count - 1}, 0));
  if (!std::ranges::all_of(cells_of(piece, crate_shapes()),
                           [&](Cell cell) { return is_vacant(stage, cell); }))
    json.refuse("the crate does not fit: a cell is rock, another thing's or outside the bay");
  return piece;
}

void write_placed_shape(JsonWriter& out, const Piece& piece, ShapeId usual) {
  Encoder encoder{out, &crate_shapes()};
  const Cell corner = corner_of_crate(piece);
  if (piece.shape != usual) encoder.field("shape", piece.shape, a_shape);
  encoder.field("col", corner.col);
  if (corner.row != 0) encoder.field("row", corner.row);
  if (piece.rotation != 0) encoder.field("rotation", piece.rotation);
}

void read_things(const JsonValue& json, Stage& stage) {
  for (const JsonValue& item : json.items({0, most_things})) {
    const auto kind = item.at("kind").keyword<ThingKind>();
    if (!thing_of(kind).is_pinned())
      item.refuse(fmt::format(R"({} falls, and belongs among the "crates")", in_quotes(keyword_of(kind))));
    if (kind == ThingKind::plate || kind == ThingKind::gate) {
      stage.fixtures.push_back(read_fixture(item, kind, stage));
    } else {
      stage.machines.push_back(read_machine(item, kind, stage));
    }
  }
}

void write_new_thing(JsonWriter& out, ThingKind kind) {
  Encoder encoder{out};
  out.object([&] {
    if (kind == ThingKind::plate || kind == ThingKind::gate) {
      write_fixture(out, {.kind = kind, .columns = {0, 3}, .ticks = usual_plate_ticks});
    } else if (thing_of(kind).is_pinned()) {
      const ShapeId shape = kind == ThingKind::cog ? plank_shape() : box_crate;
      write_machine(out, {.piece = crate_at(shape, {}),
                          .kind = kind,
                          .wire = 1,
                          .ticks = usual_machine_ticks,
                          .reach = usual_reach,
                          .beat_at = usual_machine_ticks});
      if (shape != box_crate) Encoder{out, &crate_shapes()}.field("shape", shape, a_shape);
    } else {
      encoder.field("second", 0);
      kind == ThingKind::safe ? encoder.field("weight", 2) : encoder.field("kind", kind);
      if (thing_of(kind).is_cargo()) encoder.field("dock", Columns{0, 5});
    }
  });
}

void write_things(JsonWriter& out, const Stage& stage) {
  out.list([&] {
    for (const Fixture& fixture : stage.fixtures) out.object([&] { write_fixture(out, fixture); });
    for (const Crate& machine : stage.machines) out.object([&] { write_machine(out, machine); });
  });
}

}  // namespace interlace
