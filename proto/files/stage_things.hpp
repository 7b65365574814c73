#pragma once

#include <initializer_list>
#include <string_view>

#include "common/game/stage.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

// The parts of a stage's file that say what stands where. The readers throw BadValue.

namespace interlace {

void allow_only(const JsonValue& object, std::string_view what, std::initializer_list<std::string_view> keys);
int integer_or(const JsonValue& object, std::string_view key, Range range, int otherwise);

/// A crate's `kind` and `weight`. Either makes it a safe.
void read_freight(const JsonValue& json, ThingKind& kind, int& weight);

/// `shape`, `rotation`, `row` and `col`, which must be clear of all that the stage has so far.
Piece read_placed_shape(const JsonValue& json, const Stage& stage, ShapeId usual);
void write_placed_shape(JsonWriter& out, const Piece& piece, ShapeId usual);

/// The list of plates, gates, cogs and rams.
void read_things(const JsonValue& json, Stage& stage);
void write_things(JsonWriter& out, const Stage& stage);

/// An item of `things`, or if the kind falls of `crates`, as an editor first makes it.
void write_new_thing(JsonWriter& out, ThingKind kind);

}  // namespace interlace
