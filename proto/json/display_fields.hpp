#pragma once

#include "common/base/shared.hpp"
#include "common/game/display.hpp"
#include "common/game/moment.hpp"
#include "proto/json/json_value.hpp"
#include "proto/json/json_writer.hpp"

// What a client is told to show. These leave out the keys that have nothing to say, and what they read is
// printable and bounded.

namespace interlace {

void write_value(JsonWriter& out, const Text& text);
void read_value(const JsonValue& json, Text& text);
void write_value(JsonWriter& out, const Shared<GameBrief>& game);
void read_value(const JsonValue& json, Shared<GameBrief>& game);
void write_value(JsonWriter& out, const Figure& figure);
void read_value(const JsonValue& json, Figure& figure);
void write_value(JsonWriter& out, const Shared<Outcome>& outcome);
void read_value(const JsonValue& json, Shared<Outcome>& outcome);
void write_value(JsonWriter& out, const Moment& moment);
void read_value(const JsonValue& json, Moment& moment);

}  // namespace interlace
