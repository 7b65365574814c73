#include "server/store/replay_end.hpp"

#include <algorithm>

#include "proto/files/score_codec.hpp"
#include "proto/json/json_parse.hpp"

namespace interlace {
namespace {

/// Enough for a result in which 64 players with the longest names all win.
constexpr std::streamoff tail_bytes = 16 << 10;

std::optional<ReplayEnd> end_in(std::string_view line) {
  try {
    const JsonValue step = parse_line(line);
    ReplayEnd end{step.at("tick").integer({0, max_ticks})};
    if (const JsonValue* result = step.find("result"))
      make_safe(end.result.emplace(Decoder{}.read<RoundResult>(*result)));
    return end;
  } catch (const BadValue&) {
    return std::nullopt;
  }
}

}  // namespace

ReplayEnd read_end(std::istream& in) {
  in.clear();
  const std::streamoff size = in.seekg(0, std::ios::end).tellg();
  std::string tail(static_cast<std::size_t>(std::clamp<std::streamoff>(size, 0, tail_bytes)), '\0');
  in.seekg(size - std::ssize(tail)).read(tail.data(), std::ssize(tail));
  // The last line may be cut short or blank.
  constexpr int lines_to_try = 4;
  for (int tried = 0; tried < lines_to_try; ++tried) {
    const std::size_t start = tail.rfind('\n');
    if (start == std::string::npos) break;
    if (auto end = end_in(std::string_view{tail}.substr(start + 1))) return std::move(*end);
    tail.resize(start);
  }
  return {};
}

}  // namespace interlace
