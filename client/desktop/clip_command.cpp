#include "client/desktop/clip_command.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include <memory>

#include "client/clip/film.hpp"
#include "client/desktop/fonts/system_typeface.hpp"
#include "client/screens/replays/highlight_caption.hpp"
#include "common/base/bad_value.hpp"
#include "common/base/text.hpp"
#include "common/base/typed.hpp"
#include "common/system/files.hpp"
#include "common/system/typed_path.hpp"
#include "proto/json/json_file.hpp"

namespace interlace {
namespace {

/// Of a clip for which only one end is given.
constexpr int usual_clip_ticks = 6 * ticks_per_second;

struct ClipRequest {
  std::filesystem::path recording;
  std::filesystem::path out;
  std::optional<int> from;  // ticks
  std::optional<int> to;
};

/// 90, 12.5 or 1:30.
int ticks_in(const std::string& typed) {
  constexpr int most_seconds = 1'000'000;
  std::string text = plainly_typed(typed);
  std::optional<std::int64_t> minutes = 0;
  if (const auto colon = text.find(':'); colon != std::string::npos) {
    minutes = parse_decimal(text.substr(0, colon), {0, most_seconds / 60});
    text.erase(0, colon + 1);
  }
  const auto point = std::min(text.find('.'), text.size());
  const std::string decimals = text.substr(std::min(point + 1, text.size()));
  const auto seconds =
      parse_decimal(point == 0 && !decimals.empty() ? "0" : text.substr(0, point), {0, most_seconds});
  if (!minutes || !seconds || decimals.find_first_not_of("0123456789") != std::string::npos)
    throw UsageError{"must be seconds from the start, such as 90, 12.5 or 1:30, not " + in_quotes(typed)};
  const int thousandths = std::stoi((decimals + "000").substr(0, 3));
  return static_cast<int>((*minutes * 60 + *seconds) * ticks_per_second) +
         (thousandths * ticks_per_second + 500) / 1000;
}

std::string seconds_text(int ticks) {
  return fmt::format("{:g}", std::round(ticks * 100.0 / ticks_per_second) / 100);
}

void check_clip_target(const ClipRequest& request) {
  const std::string name = request.out.string();
  if (name.empty()) throw UsageError{"OUT is empty"};
  std::error_code ignored;
  if (equivalent(request.recording, request.out, ignored))
    throw FileError{name, "is the recording itself; give the clip another name"};
  if (is_directory(request.out, ignored)) throw FileError{name, "is a folder; give the name of a .gif file"};
  if (exists(request.out, ignored) && !is_regular_file(request.out, ignored))
    throw FileError{name, "is not an ordinary file"};
  if (folded(request.out.extension().string()) == ".jsonl")
    throw FileError{name, "is the name of a recording; give the name of a .gif file"};
  if (request.out.has_parent_path() && !is_directory(request.out.parent_path(), ignored))
    throw FileError{name, "cannot be written: there is no folder " + request.out.parent_path().string()};
}

TickSpan asked_stretch(const ClipRequest& request, int length) {
  const int from =
      request.from ? *request.from : std::max(0, std::min(length, *request.to) - usual_clip_ticks);
  if (from >= std::max(1, length)) {
    throw UsageError{fmt::format("--from is {} seconds, but the round ends at {}", seconds_text(from),
                                 seconds_text(length))};
  }
  return {from, std::min(length, request.to.value_or(from + usual_clip_ticks))};
}

int make_clip(const ClipRequest& request) {
  if (request.to && *request.to <= request.from.value_or(0))
    throw UsageError{request.from ? "--to must be later than --from" : "--to must be later than 0"};
  check_clip_target(request);
  ClipOrder order{Timeline{request.recording}};
  Timeline& timeline = order.timeline;
  if (timeline.warning()) std::cerr << "interlace: " << *timeline.warning() << '\n';
  order.look.classic = timeline.view().game->classic;
  if (request.from || request.to) {
    order.stretch = asked_stretch(request, timeline.length());
  } else {
    order.subject = find_highlights(timeline, {0, timeline.length()}).best;
    order.stretch = stretch_around(order.subject->tick, timeline.length());
  }
  const Clip clip = film(order, *system_typeface());
  replace_file(request.out, clip.gif);
  std::string said =
      fmt::format("{}: {} to {} seconds, {} kB", request.out.string(), seconds_text(order.stretch.from),
                  seconds_text(order.stretch.to), (clip.gif.size() + 999) / 1000);
  if (clip.speed > 1) said += fmt::format(", at {} times the speed", clip.speed);
  if (order.subject) said += ": " + highlight_label(Translator{}, *order.subject);
  std::cout << printable(said) << '\n';
  return 0;
}

}  // namespace

Command clip_command() {
  const auto request = std::make_shared<ClipRequest>();
  const auto time_option = [](std::string name, std::string help, std::optional<int>& ticks) {
    return Option{std::move(name), "SECONDS", std::move(help),
                  [&ticks](const std::string& text) { ticks = ticks_in(text); }, false};
  };
  return {"clip",
          "Save a recording's best moment as an animated GIF, with no window",
          {argument("FILE", "A .jsonl recording", true,
                    [request](const std::string& text) { request->recording = typed_path(text); }),
           argument("OUT", "The .gif file to write; it is always under 4 MB", true,
                    [request](const std::string& text) { request->out = typed_path(text); }),
           time_option("--from", "Begin here instead, such as 90, 12.5 or 1:30", request->from),
           time_option("--to", "End here; with only one of the two, the clip lasts 6 seconds", request->to)},
          [request] { return make_clip(*request); },
          "Examples:\n  interlace clip round.jsonl best.gif\n  interlace clip round.jsonl start.gif --from 0 "
          "--to 20"};
}

}  // namespace interlace
