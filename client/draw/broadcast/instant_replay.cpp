#include "client/draw/broadcast/instant_replay.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <variant>

#include "client/draw/board/falling_pieces.hpp"
#include "client/draw/broadcast/shots.hpp"
#include "client/draw/callouts/callout.hpp"
#include "client/languages/labels.hpp"

namespace interlace {
namespace {

constexpr Duration replay_lead = 1500ms;
constexpr Duration replay_tail = 1s;
constexpr int replay_slowness = 2;
constexpr Duration replay_time = replay_slowness * (replay_lead + replay_tail);
/// From the start of one to the next push that may be caught.
constexpr Duration replay_rest = 30s;
constexpr float least_replay_rows = 10;

bool is_great_push(const Moment& moment) {
  return moment.seat && (moment.kind == MomentKind::chain || moment.kind == MomentKind::heave);
}

}  // namespace

InstantReplay::Catch InstantReplay::catch_of(const Moment& moment, const View& view,
                                             std::span<const Event> events, Time now) {
  PieceSet chain{{moment.seat.value_or(0)}};
  for (const Event& event : events) {
    const auto* push = std::get_if<Pushed>(&event);
    if (push != nullptr && push->seat == moment.seat) chain = chain | PieceSet{push->moved, push->crates};
  }
  Vec sum{real(moment.at.col), real(moment.at.row)};
  float count = 1;
  for (const FallingPiece& falling : falling_pieces(view)) {
    if (!chain.contains(falling.id)) continue;
    sum =
        sum + Vec{real(falling.piece.col) + real(box_size) / 2, real(falling.piece.row) + real(box_size) / 2};
    ++count;
  }
  return {moment, now, chain.seats, sum * (1 / count), {count * real(box_size), least_replay_rows}};
}

void InstantReplay::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                            Time now) {
  // Nobody would miss the end of a round for it.
  const bool is_ending = std::ranges::count(moments, MomentKind::last_seconds, &Moment::kind) > 0;
  if (is_ending) rests_until_ = now + replay_time;
  if (is_ending || !view.running() || (began_ && !is_showing(now))) {
    frames_.clear();
    has_caught_ = false;
    began_.reset();
  }
  if (began_ || !view.running() || now + replay_lead < rests_until_) return;
  if (has_caught_ && now > caught_.at + replay_tail) return;
  frames_.push_back({view, {events.begin(), events.end()}, {moments.begin(), moments.end()}, now});
  for (const Moment& moment : moments) {
    if (!is_great_push(moment) || now < rests_until_ || (has_caught_ && moment.count <= caught_.moment.count))
      continue;
    caught_ = catch_of(moment, view, events, now);
    has_caught_ = true;
  }
  const Time start = (has_caught_ ? caught_.at : now) - replay_lead;
  while (frames_.size() > 1 && frames_[1].at <= start) frames_.pop_front();
}

void InstantReplay::begin_if_due(Time now) {
  if (began_ || !has_caught_ || now < caught_.at + replay_tail) return;
  began_ = now;
  rests_until_ = now + replay_rest;
  scene_ = {};
  shown_ = 0;
}

bool InstantReplay::is_showing(Time now) const {
  return began_ && now - *began_ < replay_time;
}

void InstantReplay::draw(Canvas& canvas, const Rect& area, Look look, Time now) {
  const Duration passed = now - began_.value_or(now);
  const Time then = caught_.at - replay_lead + passed / replay_slowness;
  for (; shown_ == 0 || (shown_ < frames_.size() && frames_[shown_].at <= then); ++shown_) {
    const Frame& frame = frames_[shown_];
    scene_.observe(frame.view, frame.events, frame.moments, {}, std::min(frame.at, then));
  }
  const View& view = frames_[shown_ - 1].view;
  Rect picture = area;
  const Rect caption = picture.cut_top(std::clamp(area.w / 14, 30.F, 56.F));
  look.shot = shot_around(view.board, caught_.middle, caught_.sight, picture, canvas.scale());
  look.unnamed = view.in_round() - caught_.seats;
  look.local = {};
  look.tick.reset();
  look.fills_screen = false;
  canvas.fill(area, palette::night);
  canvas.clipped(picture, [&] { scene_.draw(canvas, picture, view, look, then); });
  draw_caption(canvas, caption, look.tr, seconds_of(passed) / seconds_of(replay_time));
  canvas.frame(area.inset(-3), 6, 4, palette::accent);
}

void InstantReplay::draw_caption(Canvas& canvas, Rect area, const Translator& tr, float part) const {
  canvas.fill(area, palette::accent);
  Rect bar = area.cut_bottom(4);
  canvas.fill(bar.cut_left(part * bar.w), palette::night);
  const View& view = frames_.front().view;
  const TextStyle style{std::floor(0.62F * area.h), palette::night, Align::left, true};
  const std::string label = tr("Slow motion");
  area = area.inset(style.size / 2, 0);
  canvas.text(label, area.cut_left(canvas.width_of(label, style) + 1, style.size), style);
  std::string deed = callout_for(caught_.moment, view, tr).text;
  const SeatView* seat = view.find(caught_.moment.seat.value_or(0));
  if (seat != nullptr && area.w > 16 * style.size) deed = name_label(tr, seat->name) + " · " + deed;
  canvas.text(deed, area, {style.size, palette::night, Align::right, true});
}

}  // namespace interlace
