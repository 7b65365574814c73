#include "client/clip/film.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>

#include "client/clip/gif_writer.hpp"
#include "client/draw/board_scene.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/replays/highlight_caption.hpp"
#include "common/game/moment_finder.hpp"

namespace interlace {
namespace {

// Times are in hundredths of a second, as a GIF has them.
constexpr int shortest_frame = 5;
constexpr int longest_frame = 20;
/// For a round that ends on its highlight, whose effects would be cut off.
constexpr int afterglow = 100;
constexpr int most_frames = 600;
constexpr int color_samples = 20;

constexpr std::size_t most_large_names = 8;
constexpr int clip_margin = 12;
constexpr int clip_caption_height = 44;

struct FramePace {
  int frames = 1;
  int delay = shortest_frame;
  int speed = 1;
};

FramePace pace_for(int length, int frames) {
  const int apart = std::max(shortest_frame, (length + frames - 1) / frames);
  const int speed = (apart + longest_frame - 1) / longest_frame;
  const int delay = (apart + speed - 1) / speed;
  return {std::max(1, length / (delay * speed)), delay, speed};
}

class Filming {
 public:
  Filming(ClipOrder& order, Typeface& typeface) : order_(&order), canvas_(typeface) {
    const auto& [from, to] = order.stretch;
    length_ = (to - from) * 100 / ticks_per_second;
    if (order.subject) {
      subjects_ = {*order.subject};
      if (to - order.subject->tick < ticks_per_second) length_ += afterglow;
    } else {
      const Highlights found = find_highlights(order.timeline, order.stretch, [&](float /*share*/) {
        report(0);
        return true;
      });
      subjects_ = found.all.empty() ? std::vector{found.best} : found.all;
    }
    const Board board = order.timeline.view().board;
    const int cell = std::clamp(540 / board.height(), 4, 22);
    width_ = std::clamp(board.width() * cell, 520, 736) + 2 * clip_margin;
    height_ = std::clamp(board.height() * cell, 240, 640) + clip_caption_height + 2 * clip_margin;
  }

  Clip run() {
    FramePace pace = pace_for(length_, most_frames);
    const int stride = std::max(1, pace.frames / color_samples);
    roll(pace, [&](int frame) {
      if (frame % stride == 0) table_.count(picture());
      report(0.1F * real(frame) / real(pace.frames));
      return true;
    });
    table_.choose();
    while (true) {
      GifWriter writer{width_, height_, table_};
      int fitted = 0;
      roll(pace, [&](int frame) {
        const int left = length_ / pace.speed - frame * pace.delay;
        writer.add(picture(), frame + 1 < pace.frames ? pace.delay : std::max(pace.delay, left));
        report(0.1F + 0.9F * real(frame) / real(pace.frames));
        fitted = frame;
        return writer.size() <= order_->most_bytes;
      });
      std::string gif = writer.finish();
      if (gif.size() <= order_->most_bytes || pace.frames == 1) return {std::move(gif), pace.speed};
      // Frames that are further apart differ more.
      pace = pace_for(length_, std::max(1, fitted * 2 / 3));
    }
  }

 private:
  void report(float share) const {
    if (order_->progress && !order_->progress(share)) throw Timeline::Stopped{};
  }

  /// Draws each frame on the canvas, for as long as `take` says to go on.
  void roll(const FramePace& pace, const std::function<bool(int frame)>& take) {
    Timeline& timeline = order_->timeline;
    const TickSpan stretch = order_->stretch;
    timeline.seek_before(stretch.from);
    MomentFinder finder;
    BoardScene scene;
    for (int frame = 0; frame < pace.frames; ++frame) {
      const Time now = Time{} + 1h + frame * pace.delay * 10ms;
      // The first frame is from before the stretch's first step.
      const auto ticks =
          static_cast<int>(std::int64_t{frame} * pace.delay * pace.speed * ticks_per_second / 100);
      std::vector<Event> events;
      if (frame > 0) {
        const int goal = std::min(stretch.to, stretch.from + ticks);
        // What happened long before this frame would only clutter it.
        if (pace.speed > 1) timeline.seek(std::max(timeline.tick(), goal - ticks_per_second / 4));
        events = timeline.advance(goal - timeline.tick());
      }
      View view = timeline.view();
      const std::vector<Moment> moments = finder.observe(view, events);
      scene.observe(view, events, moments, {}, now);
      draw(scene, view, pace.speed, now);
      if (!take(frame)) return;
    }
  }

  void draw(BoardScene& scene, const View& view, int speed, Time now) {
    // At this size a unit is a pixel, so that letters are as large as in the window.
    canvas_.begin(1280, 720);
    Rect area = Rect{0, 0, real(width_), real(height_)}.inset(clip_margin);
    Rect top = area.cut_top(clip_caption_height - 10, 10);
    const Highlight& subject = *std::ranges::min_element(
        subjects_, {}, [&](const Highlight& it) { return std::abs(it.tick - view.tick); });
    Look look = order_->look;
    look.focus = subject.columns;
    // It will be seen small, on a phone, but a crowd's large names would hide the play.
    look.projected = view.seats.size() <= most_large_names;
    scene.draw(canvas_, area, view, look, now);
    const std::string clock = clock_label(view.tick);
    canvas_.text(speed > 1 ? fmt::format("{}×  {}", speed, clock) : clock,
                 top.cut_right(speed > 1 ? 130 : 70, 8), {text_size::body, palette::dim, Align::right});
    const TickSpan about = stretch_around(subject.tick, order_->timeline.length());
    const bool is_on = order_->subject || (view.tick >= about.from && view.tick <= about.to);
    if (is_on && subject.kind != Feat::ending) {
      draw_highlight_caption(canvas_, top, subject, look.tr);
    } else {
      canvas_.text("Interlace", top, {text_size::large, palette::text, Align::left, true});
    }
  }

  const Image& picture() {
    return raster_.paint(canvas_, width_, height_, order_->look.classic ? palette::black : palette::sky);
  }

  ClipOrder* order_;
  Canvas canvas_;
  Raster raster_;
  ColorTable table_;
  std::vector<Highlight> subjects_;
  int length_ = 0;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace

Clip film(ClipOrder& order, Typeface& typeface) {
  return Filming{order, typeface}.run();
}

}  // namespace interlace
