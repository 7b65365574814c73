#pragma once

#include <set>

#include "common/base/keyword.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

/// Passes over the keywords that are new to this program.
template <Keyword T>
void read_value(const JsonValue& json, std::set<T>& known) {
  for (const JsonValue& item : json.items()) {
    if (const auto value = from_keyword<T>(item.text())) known.insert(*value);
  }
}

}  // namespace interlace
