#pragma once

#include "common/game/rules.hpp"
#include "proto/json/json_value.hpp"

// Stored rules never take a value from the catalogue, so no change to a preset or a default alters them. What
// they leave out is what it was when their format was released, and a setting that came later is off: null,
// false, 0 or its first choice.

namespace interlace {

/// Rules that a program wrote into a score table, a cup or its settings. Throws BadValue.
Rules read_stored_rules(const JsonValue& json);

/// What the header of a recording or a puzzle means, in the format that it names.
class RecordedRules {
 public:
  RecordedRules() = default;
  /// The header's format has been checked. Throws BadValue.
  explicit RecordedRules(const JsonValue& header);

  const Rules& rules() const { return rules_; }
  /// Takes out of the header, or of a step, the keys that meant nothing when the file's format was released.
  void drop_later_keys(JsonValue& line) const;

 private:
  Rules rules_;
  bool is_of_release_1_ = false;
};

}  // namespace interlace
