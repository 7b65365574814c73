#include "client/draw/callouts/ticker.hpp"

#include "client/draw/callouts/callout.hpp"
#include "client/draw/effects/event_pictures.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

constexpr std::size_t most_ticker_lines = 24;
constexpr float slide_seconds = 0.2F;

/// Points are told by the scores, and a tall stack by the board.
int news_value(const Moment& moment) {
  const CalloutEntry* entry = callout_of(moment);
  if (entry == nullptr || entry->style == CalloutStyle::own || entry->style == CalloutStyle::hint ||
      moment.kind == MomentKind::points)
    return 0;
  return entry->rank;
}

void draw_ticker_line(Canvas& canvas, Rect line, const Moment& moment, const View& view, const Translator& tr,
                      float opacity) {
  Callout deed = short_callout_for(moment, view, tr);
  deed.color = faded(deed.color, opacity);
  const float size = line.h > 32 ? text_size::heading : text_size::large;
  const TextStyle style{size, deed.color, Align::left, true};
  canvas.sprite(deed.icon, line.cut_left(size, size * 0.4F), deed.color);
  const SeatView* seat = moment.seat ? view.find(*moment.seat) : nullptr;
  if (seat == nullptr && !moment.team) {
    canvas.text(deed.text, line, style);
    return;
  }
  const float width = std::min(canvas.width_of(deed.text, style), 0.6F * line.w);
  canvas.text(deed.text, line.cut_right(width, size * 0.4F), {size, deed.color, Align::right, true});
  canvas.text(seat != nullptr ? name_label(tr, seat->name) : team_label(tr, *moment.team), line,
              {size, faded(palette::text, opacity), Align::left, true});
}

}  // namespace

void Ticker::observe(const View& view, std::span<const Moment> moments, Time now) {
  // A round may follow on the results with no lobby between.
  if (view.phase != Phase::playing) *this = {};
  if (view.phase != Phase::playing || moments.empty()) return;
  const Moment best = std::ranges::max(moments, {}, news_value);
  const int value = news_value(best);
  // The greater the news, the sooner it may follow the last.
  if (value == 0 || (!lines_.empty() && now - latest_ < std::max<Duration>(0ms, 1800ms - 200ms * value)))
    return;
  lines_.push_front(best);
  latest_ = now;
  if (lines_.size() > most_ticker_lines) lines_.pop_back();
}

bool Ticker::draw(Canvas& canvas, const Rect& area, float line_height, const View& view, const Look& look,
                  Time now) const {
  const float to_slide = look.reduced_motion ? 0 : fading(seconds_of(now - latest_), slide_seconds);
  const auto fitting = static_cast<std::size_t>(std::max(0.F, area.h / line_height));
  Rect rest = area.moved({0, -to_slide * to_slide * line_height});
  canvas.clipped(area, [&] {
    for (std::size_t index = 0; index < std::min(fitting, lines_.size()); ++index)
      draw_ticker_line(canvas, rest.cut_top(line_height), lines_[index], view, look.tr,
                       std::max(0.3F, 1.3F - 0.1F * real(index)));
  });
  return to_slide > 0;
}

}  // namespace interlace
