#pragma once

#include <string>
#include <vector>

#include "client/input/keymap.hpp"
#include "client/languages/translator.hpp"
#include "client/model/link.hpp"
#include "common/puzzle/puzzle.hpp"

// Values as people read them.

namespace interlace {

std::string label_of(const Translator& tr, Action action);
std::string label_of(const Translator& tr, Control control);
std::string label_of(const Translator& tr, Layout layout, const Keymap& keymap);
std::string label_of(const Translator& tr, Preset preset);
std::string label_of(const Translator& tr, Mode mode);
std::string label_of(const Translator& tr, Phase phase);
std::string label_of(const Translator& tr, Strength strength);
std::string label_of(const Translator& tr, const ShapeSet& shapes);
/// The preset, and whether settings differ from it.
std::string label_of(const Translator& tr, const Rules& rules);
std::string players_label(const Translator& tr, int count);
std::string team_label(const Translator& tr, Team team);
std::string ping_label(const Translator& tr, Duration round_trip);

/// A name that the server gave, such as "Bot 4", is translated. Any other stays.
std::string name_label(const Translator& tr, std::string_view name);
std::string names_label(const Translator& tr, const std::vector<std::string>& names);
std::string speaker_label(const Translator& tr, const Chat& chat);

/// What the server itself says is translated by its reason, and otherwise stays as it came.
std::string text_of(const Translator& tr, const Chat& chat);
std::string text_of(const Translator& tr, const Error& error);
/// A title or a hint: in the file's own translation, or else in the language's, or else as it is.
std::string text_of(const Translator& tr, const Translations& texts);
std::string text_of(const Translator& tr, const Text& text);

/// A date in UTC, as files hold it, in this machine's time.
std::string date_label(const std::string& utc);

struct Explanation {
  std::string headline;
  std::string advice;
};

/// Why a connection failed, and what to try.
Explanation explain(const Translator& tr, const Trouble& trouble, const Address& address);

}  // namespace interlace
