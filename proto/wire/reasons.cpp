#include "proto/wire/reasons.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

#include <utility>

namespace interlace {

Error error_for(Reason reason, std::vector<std::string> arguments) {
  const ReasonText& text = reason.text();
  fmt::dynamic_format_arg_store<fmt::format_context> values;
  for (const std::string& argument : arguments) values.push_back(argument);
  return {std::string{text.code}, fmt::vformat(text.english, values), false, std::string{text.keyword},
          std::move(arguments)};
}

Chat notice_for(Reason reason) {
  const ReasonText& text = reason.text();
  return {.from = "Interlace", .text = std::string{text.english}, .reason = std::string{text.keyword}};
}

}  // namespace interlace
