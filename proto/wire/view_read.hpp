#pragma once

#include "proto/json/json_value.hpp"
#include "proto/wire/messages.hpp"

namespace interlace {

// Both throw BadValue unless the view is one that the rules could run on, so that nothing that draws or
// predicts has to doubt it.

State read_snapshot(const JsonValue& json);
State read_update(const JsonValue& json, const View& before);

}  // namespace interlace
