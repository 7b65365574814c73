#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace interlace {

/// Whose names are printed on the buttons. `numbered` is for a gamepad that had to be taught.
enum class PadFamily : std::uint8_t {
  other,
  xbox_360,
  xbox_one,
  playstation_3,
  playstation_4,
  playstation_5,
  nintendo,
  numbered
};

struct PadInfo {
  std::string model;  // SDL's GUID
  std::string id;     // the model, and for a second one of it "-2"
  std::string name;
  PadFamily family = PadFamily::other;
  /// What the buttons are, in the order in which the system numbers them. Empty if SDL reads the gamepad
  /// itself.
  std::vector<std::string> numbered;
};

/// The machine's gamepads. Their presses come as InputEvents. This class itself has none.
class Gamepads {
 public:
  Gamepads() = default;
  Gamepads(const Gamepads&) = delete;
  Gamepads& operator=(const Gamepads&) = delete;
  virtual ~Gamepads() = default;

  virtual std::optional<PadInfo> info(int /*pad*/) const { return std::nullopt; }
  /// Of a model that is plugged in, be it known or not.
  virtual std::optional<std::string> name_of(const std::string& /*model*/) const { return std::nullopt; }
  /// As SDL has it now, without GUID and name. Empty for a model that is unknown.
  virtual std::string mapping_of(const std::string& /*model*/) const { return {}; }
  virtual void rumble(int /*pad*/) {}
  /// Gamepads of this model send `raw_press` and nothing else, until it is called with none.
  virtual void listen(const std::string& /*model*/) {}
  /// The mapping is in SDL's form, without GUID and name.
  virtual void learn(const std::string& /*model*/, const std::string& /*mapping*/) {}
};

}  // namespace interlace
