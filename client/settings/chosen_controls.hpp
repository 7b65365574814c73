#pragma once

#include <map>
#include <optional>
#include <string>

#include "client/settings/controls.hpp"
#include "client/settings/doubts.hpp"
#include "proto/json/json_writer.hpp"

// The keys and buttons that people have chosen, as extras.json has them.

namespace interlace {

/// A control that is here has these keys and no others.
using ChosenKeys = std::map<Control, Keys>;

struct ChosenPad {
  std::string name;  // for one who reads the file
  ChosenKeys buttons;
  std::optional<Layout> from;  // the gamepad of release 1 whose buttons it has taken over

  bool operator==(const ChosenPad&) const = default;
};

struct ChosenControls {
  std::map<Layout, ChosenKeys> keys;
  std::map<std::string, ChosenPad> pads;      // by PadInfo::id
  std::map<std::string, std::string> taught;  // SDL's mapping, by model

  bool operator==(const ChosenControls&) const = default;
};

/// Writes the members `keys`, `pads` and `taught_pads`, unless they are empty.
void write_chosen(JsonWriter& out, const ChosenControls& chosen);
/// False if the member is none of those.
bool read_chosen(const JsonValue& member, ChosenControls& chosen, Doubts& doubts);

}  // namespace interlace
