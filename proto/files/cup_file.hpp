#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/game/rules.hpp"
#include "proto/json/json_value.hpp"

namespace interlace {

inline constexpr int cup_format = 1;

struct CupEntry {
  std::string name;
  int points = 0;
  int gained = 0;
  std::optional<std::uint32_t> id_hash;  // the id itself would let a reader take the seat

  bool operator==(const CupEntry&) const = default;
};

/// All that is needed to go on with a cup.
struct CupProgress {
  int rounds = 1;
  int played = 0;
  bool mix = false;
  Rules rules;
  std::vector<CupEntry> entries;

  bool operator==(const CupProgress&) const = default;
};

/// A file of docs/scores.md, "Cups".
struct SavedCup {
  std::int64_t saved = 0;  // in seconds since 1970
  Rules asked_rules;       // by the command that started the server
  std::optional<int> asked_rounds;
  CupProgress progress;

  bool operator==(const SavedCup&) const = default;
};

std::string encode_cup(const SavedCup& cup);
/// Throws BadValue.
SavedCup read_cup(const JsonValue& json);

}  // namespace interlace
