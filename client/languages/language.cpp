#include "client/languages/language.hpp"

#include <algorithm>

#include "common/base/text.hpp"
#include "proto/files/language_files.hpp"

namespace interlace {
namespace {

struct PoEntry {
  Language::Key key;
  std::string plural;
  std::vector<std::string> forms;
  bool fuzzy = false;
};

/// Removes and returns what comes before the mark, which goes too.
std::string_view take_until(std::string_view& rest, char mark) {
  const std::string_view part = rest.substr(0, rest.find(mark));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

std::string unquoted(std::string_view line) {
  take_until(line, '"');
  std::string text;
  for (std::size_t at = 0; at + 1 < line.size(); ++at) {
    const bool escaped = line[at] == '\\';
    char character = line[escaped ? ++at : at];
    if (escaped && character == 'n') character = '\n';
    if (escaped && character == 't') character = '\t';
    text += character;
  }
  return text;
}

std::vector<PoEntry> po_entries(std::string_view po) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  if (po.starts_with(byte_order_mark)) po.remove_prefix(byte_order_mark.size());
  std::vector<PoEntry> entries(1);
  std::string* text = nullptr;  // that a further line in quotes goes on with
  while (!po.empty()) {
    const std::string line = trimmed(take_until(po, '\n'));
    const bool goes_on = line.empty() || line.starts_with('"') || line.starts_with("msgstr");
    if (!goes_on && !entries.back().forms.empty()) {
      entries.emplace_back();
      text = nullptr;
    }
    PoEntry& entry = entries.back();
    if (line.starts_with("#,") && line.find("fuzzy") != std::string::npos) entry.fuzzy = true;
    if (line.starts_with("#~")) entry.fuzzy = false;
    if (line.starts_with("msgctxt")) text = &entry.key.first;
    if (line.starts_with("msgid"))
      text = line.starts_with("msgid_plural") ? &entry.plural : &entry.key.second;
    if (line.starts_with("msgstr")) text = &entry.forms.emplace_back();
    if (text != nullptr && !line.starts_with('#')) *text += unquoted(line);
  }
  return entries;
}

void read_po_header(std::string_view header, Language& language) {
  while (!header.empty()) {
    std::string_view rest = take_until(header, '\n');
    const std::string_view key = take_until(rest, ':');
    const std::string value = trimmed(rest);
    if (value.empty()) continue;
    if (key == "X-Language-Name") language.name = value;
    if (key == "X-English-Name") language.english_name = value;
    if (key == "X-Suggested-Font") language.suggested_font = value;
    if (key != "Plural-Forms") continue;
    take_until(rest, ';');
    take_until(rest, '=');
    language.plural_rule = take_until(rest, ';');
  }
}

}  // namespace

Language read_language(std::string_view code, std::string_view po) {
  Language language;
  language.code = language.name = language.english_name = code;
  for (PoEntry& entry : po_entries(po)) {
    if (entry.forms.empty() || std::ranges::any_of(entry.forms, &std::string::empty)) continue;
    if (entry.key.second.empty()) {
      read_po_header(entry.forms.front(), language);
    } else if (!entry.fuzzy) {
      language.texts[entry.key] = std::move(entry.forms);
    }
  }
  return language;
}

std::span<const Language> built_in_languages() {
  static const std::vector<Language> languages = [] {
    std::vector<Language> all(1);
    for (const auto& [code, text] : language_files()) all.push_back(read_language(code, text));
    return all;
  }();
  return languages;
}

std::string plain_code(std::string_view locale) {
  std::string code = folded(locale.substr(0, locale.find_first_of(".@")));
  std::ranges::replace(code, '-', '_');
  return code;
}

std::vector<std::string> codes_for(std::string_view locale) {
  std::vector<std::string> codes{plain_code(locale)};
  while (codes.back().find('_') != std::string::npos)
    codes.push_back(codes.back().substr(0, codes.back().rfind('_')));
  return codes;
}

const Language* find_language(std::span<const Language> languages, std::string_view wanted) {
  while (!wanted.empty()) {
    for (const std::string& code : codes_for(take_until(wanted, ':'))) {
      const auto found =
          std::ranges::find(languages, code, [](const Language& it) { return plain_code(it.code); });
      if (found != languages.end()) return &*found;
    }
  }
  return nullptr;
}

}  // namespace interlace
