#pragma once

#include "common/game/features.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

/// Passes over the features that are new to this program.
inline void read_value(const JsonValue& json, Features& features) {
  for (const JsonValue& item : json.items()) {
    if (const auto feature = from_keyword<Feature>(item.text())) features.insert(*feature);
  }
}

}  // namespace interlace
