#pragma once

#include <string>
#include <vector>

#include "client/languages/translator.hpp"
#include "client/model/link.hpp"

// Values as people read them.

namespace interlace {

std::string label_of(const Translator& tr, Action action);
std::string label_of(const Translator& tr, Layout layout);
std::string label_of(const Translator& tr, Preset preset);
std::string label_of(const Translator& tr, Mode mode);
std::string label_of(const Translator& tr, Phase phase);
std::string label_of(const Translator& tr, Strength strength);
std::string label_of(const Translator& tr, const ShapeSet& shapes);
/// The preset, and whether settings differ from it.
std::string label_of(const Translator& tr, const Rules& rules);
std::string players_label(const Translator& tr, int count);

/// As it is printed on the key.
std::string key_label(std::string_view key);
/// 3:07, or 1:03:07.
std::string clock_label(int ticks);
/// 12,340.
std::string score_label(std::int64_t score);
/// A date in UTC, as files hold it, in this machine's time.
std::string date_label(const std::string& utc);
std::string names_label(const std::vector<std::string>& names);

struct Explanation {
  std::string headline;
  std::string advice;
};

/// Why a connection failed, and what to try.
Explanation explain(const Translator& tr, const Trouble& trouble, const Address& address);

}  // namespace interlace
