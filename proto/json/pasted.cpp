#include "proto/json/pasted.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <sstream>
#include <string_view>

#include "common/base/text.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {
namespace {

struct Mishap {
  std::string_view mark;
  const char* cause;
};

constexpr const char* curly_quotes = R"(it has curly quotes; JSON takes only straight ones, ")";
constexpr std::array mishaps{
    Mishap{"`", "it has a chat's code fence round it; remove the ``` lines"},
    Mishap{"“", curly_quotes},
    Mishap{"”", curly_quotes},
    Mishap{"„", curly_quotes},
    Mishap{"‘", curly_quotes},
    Mishap{"’", curly_quotes},
    Mishap{"'", R"(it has single quotes; JSON takes only double ones, ")"},
    Mishap{"，", "it has a full-width comma; JSON takes only the plain one"},
    Mishap{"：", "it has a full-width colon; JSON takes only the plain one"},
    Mishap{"\u00A0", "it has a no-break space; JSON takes only plain ones"},
    Mishap{"\u3000", "it has a full-width space; JSON takes only plain ones"},
};

const Mishap* mishap_at(std::string_view rest) {
  for (const Mishap& it : mishaps) {
    if (rest.starts_with(it.mark)) return &it;
  }
  return nullptr;
}

/// The length of the string or the comment with which the text begins, or else 0.
std::size_t length_of_free_text(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find('\n'), rest.size());
  if (rest.starts_with("/*")) return std::min(rest.find("*/"), rest.size());
  if (!rest.starts_with('"')) return 0;
  std::size_t end = 1;
  while (end < rest.size() && rest[end] != '"' && rest[end] != '\n') end += rest[end] == '\\' ? 2 : 1;
  // A string that runs into the end of its line may have been closed by a curly quote.
  return end < rest.size() && rest[end] == '"' ? end + 1 : 1;
}

/// The first, outside strings and comments.
std::optional<BadValue> mishap_in(std::string_view text) {
  const auto at_line = [&](const char* cause, std::size_t at) {
    return BadValue{std::string{"bad JSON: "} + cause,
                    1 + static_cast<int>(std::ranges::count(text.substr(0, at), '\n'))};
  };
  std::optional<std::size_t> comma;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (const Mishap* found = mishap_at(rest)) return at_line(found->cause, at);
    if (comma && (rest[0] == ']' || rest[0] == '}'))
      return at_line("it has a trailing comma; none may stand before ] or }", *comma);
    const std::size_t skipped = length_of_free_text(rest);
    // Its closing quote may be the next string's opening one.
    if (skipped > 1 && rest[0] == '"' && rest.substr(0, skipped).find("”,") != std::string_view::npos &&
        rest.substr(skipped).find_first_of(",:]} \r\n") != 0)
      return at_line(curly_quotes, at);
    if (rest[0] == ',') comma = at;
    if (std::string_view{", \t\r\n/"}.find(rest[0]) == std::string_view::npos) comma.reset();
    at += std::max<std::size_t>(1, skipped);
  }
  return std::nullopt;
}

}  // namespace

std::string read_whole(std::istream& in) {
  std::string text;
  std::array<char, 4096> part{};
  while (const auto count = in.rdbuf()->sgetn(part.data(), part.size())) {
    text.append(part.data(), static_cast<std::size_t>(count));
    if (text.size() > max_value_bytes) throw BadValue{"the file is above 1 MiB"};
  }
  return text;
}

JsonValue parse_pasted(const std::string& text) {
  std::istringstream in{text};
  try {
    return parse_only(in);
  } catch (const BadValue& fault) {
    const auto mishap = mishap_in(text);
    // An earlier fault is the one to mend first.
    if (!mishap || valid_utf8_size(text) != text.size() || mishap->line() > fault.line()) throw;
    throw BadValue{*mishap};
  }
}

}  // namespace interlace
