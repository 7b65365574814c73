#pragma once

#include <map>
#include <string>

#include "client/settings/controls.hpp"
#include "proto/json/doubts.hpp"
#include "proto/json/json_writer.hpp"

// The keys and buttons that people have chosen.

namespace interlace {

/// A control that is here has these keys and no others.
using ChosenKeys = std::map<Control, Keys>;

struct ChosenPad {
  std::string name;  // for one who reads the file
  ChosenKeys buttons;

  bool operator==(const ChosenPad&) const = default;
};

struct ChosenControls {
  std::map<Layout, ChosenKeys> keys;      // a gamepad's number counts for one that has no buttons of its own
  std::map<std::string, ChosenPad> pads;  // by PadInfo::id
  std::map<std::string, std::string> taught;  // SDL's mapping, by model

  bool operator==(const ChosenControls&) const = default;
};

/// Writes the members `keys`, `pads` and `taught_pads`, unless they are empty.
void write_chosen(JsonWriter& out, const ChosenControls& chosen);
/// Does nothing if the member is none of those.
void read_chosen(const JsonValue& member, ChosenControls& chosen, Doubts& doubts);

}  // namespace interlace
