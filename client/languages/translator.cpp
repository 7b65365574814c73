#include "client/languages/translator.hpp"

#include <algorithm>

namespace interlace {

std::optional<std::string> Translator::reason(std::string_view keyword,
                                              const std::vector<std::string>& arguments) const {
  const std::string context = "reason " + std::string{keyword};
  const auto found = language_->texts.lower_bound({context, ""});
  if (found == language_->texts.end() || found->first.first != context) return std::nullopt;
  if (std::ranges::count(found->first.second, '{') > std::ssize(arguments)) return std::nullopt;
  return filled(found->second.front(), arguments);
}

std::optional<std::string_view> Translator::find(std::string_view context, std::string_view english) const {
  const auto found = language_->texts.find(Language::Key{context, english});
  if (found == language_->texts.end()) return std::nullopt;
  return found->second.front();
}

std::string Translator::filled(std::string_view text, const std::vector<std::string>& arguments) {
  std::string result;
  for (std::size_t next = 0; !text.empty();) {
    const bool numbered =
        text.size() > 2 && text[0] == '{' && text[1] >= '0' && text[1] <= '9' && text[2] == '}';
    std::size_t index = arguments.size();
    if (numbered) index = text[1] - '0';
    if (text.starts_with("{}")) index = next++;
    if (index < arguments.size()) {
      result += arguments[index];
      text.remove_prefix(numbered ? 3 : 2);
    } else {
      result += text.front();
      text.remove_prefix(1);
    }
  }
  return result;
}

std::string_view Translator::form_for(std::string_view one, std::string_view many, std::int64_t count) const {
  const auto found = language_->texts.find(Language::Key{"", one});
  if (found == language_->texts.end()) return count == 1 ? one : many;
  const auto whole = static_cast<std::size_t>(count);
  const auto form = static_cast<std::size_t>(language_->plurals[whole < 100 ? whole : 100 + (whole % 100)]);
  return form < found->second.size() ? found->second[form] : found->second.back();
}

}  // namespace interlace
