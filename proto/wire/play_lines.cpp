#include "proto/wire/play_lines.hpp"

#include <fmt/format.h>

#include <sstream>
#include <utility>

#include "common/content/content.hpp"
#include "common/game/moment_finder.hpp"
#include "proto/wire/server_codec.hpp"
#include "proto/wire/view_write.hpp"

namespace interlace {
namespace {

constexpr int ticks_per_state = 2;
constexpr std::size_t most_play_bytes = 600'000;

}  // namespace

std::vector<std::string> lines_of_play(Timeline& timeline, TickSpan stretch) {
  timeline.seek_before(stretch.from);
  MomentFinder finder;
  View before = timeline.view();
  finder.observe(before, {});
  std::vector lines{encode_snapshot(before, {})};
  std::size_t bytes = 0;
  do {
    const std::vector<Event> events = timeline.advance(ticks_per_state);
    View after = timeline.view();
    const std::vector<Moment> moments = finder.observe(after, events);
    before.tick = after.tick;
    if (after == before && events.empty() && moments.empty() && after.tick < stretch.to) continue;
    // An update gives the tick only if it differs.
    before.tick = -1;
    bytes += lines.emplace_back(encode_change(before, after, events, moments)).size();
    before = std::move(after);
  } while (timeline.tick() < stretch.to && bytes < most_play_bytes);
  return lines;
}

std::vector<std::string> lines_of_demo(std::string_view name) {
  const std::string path = fmt::format("demos/{}.jsonl", name);
  std::istringstream text{std::string{content_text(path)}};
  Timeline timeline{text, path};
  return lines_of_play(timeline, {0, timeline.length()});
}

std::vector<State> built_in_demo(std::string_view name) {
  Mirror mirror;
  std::vector<State> states;
  for (const std::string& line : lines_of_demo(name))
    states.push_back(std::get<State>(mirror.decode(line).value()));
  return states;
}

}  // namespace interlace
