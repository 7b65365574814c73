#include "client/languages/language.hpp"

#include <algorithm>

#include "common/base/embedded.hpp"
#include "common/base/split.hpp"
#include "common/base/text.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {

/// What scripts/lib/compile_languages.py makes of common/content/languages.
EmbeddedFiles language_files();

namespace {

Language read_language(const EmbeddedFile& file) {
  const JsonValue json = parse_line(file.bytes);
  Language language;
  language.code = file.stem();
  language.name = json.at("name").text();
  language.english_name = json.at("english_name").text();
  language.suggested_font = json.at("suggested_font").text();
  std::ranges::transform(json.at("plurals").items({200, 200}), language.plurals.begin(),
                         [](const JsonValue& form) { return form.integer({0, 9}); });
  for (const JsonValue& context : json.at("texts").members()) {
    for (const JsonValue& entry : context.members()) {
      std::vector<std::string>& forms = language.texts[{context.key, entry.key}];
      for (const JsonValue& form : entry.items()) forms.push_back(form.text());
    }
  }
  return language;
}

}  // namespace

std::span<const Language> built_in_languages() {
  static const std::vector<Language> languages = [] {
    std::vector<Language> all(1);
    for (const EmbeddedFile& file : language_files()) all.push_back(read_language(file));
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
  for (const std::string_view locale : split_at_any(wanted, ":")) {
    for (const std::string& code : codes_for(locale)) {
      const auto found =
          std::ranges::find(languages, code, [](const Language& it) { return plain_code(it.code); });
      if (found != languages.end()) return &*found;
    }
  }
  return nullptr;
}

}  // namespace interlace
