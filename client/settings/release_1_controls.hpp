#pragma once

#include <map>
#include <string>

#include "client/settings/controls.hpp"
#include "client/settings/doubts.hpp"
#include "proto/json/json_writer.hpp"

namespace interlace {

/// The `controls` of settings.json, which release 1 still reads. There a key is named by the symbol that it
/// types, and a gamepad's button by its number.
struct Release1Controls {
  std::map<Binding, std::string> changed;

  /// Empty for a control that release 1 lacks.
  std::string key(Binding binding) const;

  bool operator==(const Release1Controls&) const = default;
};

void write_value(JsonWriter& out, const Release1Controls& controls);
Release1Controls read_release_1_controls(const JsonValue& json, Doubts& doubts);

}  // namespace interlace
