#include "client/draw/callouts/callouts.hpp"

#include <cmath>
#include <cstdlib>

#include "client/draw/board/falling_pieces.hpp"
#include "client/draw/callouts/callout_box.hpp"

namespace interlace {
namespace {

constexpr Duration callout_time = 1600ms;
constexpr Duration banner_time = 2200ms;
constexpr std::size_t most_callouts = 128;
constexpr float wide_board = 1000;
constexpr float width_for_a_callout = 110;

// The ranks from which a callout is made more of.
constexpr int notable_rank = 2;
constexpr int bursting_rank = 4;
constexpr int large_rank = 5;
constexpr int great_rank = 6;
constexpr int greatest_rank = 7;

float size_of_callout(const CalloutEntry& entry, bool local, float cell, const Look& look) {
  constexpr std::array sizes{text_size::caption, text_size::body, text_size::large, text_size::heading,
                             text_size::display};
  std::size_t step = cell < 14 && !look.projected ? 0 : 1;
  if (look.projected && cell >= 14) ++step;
  if (is_on_pill(entry.style)) return sizes[step];
  if (local || entry.rank >= notable_rank) ++step;
  if (entry.style == CalloutStyle::bare) {
    if (entry.rank >= (local ? large_rank : great_rank)) ++step;
    if (local && entry.rank >= greatest_rank) ++step;
  }
  return sizes[std::min(step, sizes.size() - 1)];
}

bool has_burst(const CalloutEntry& entry, const Look& look) {
  return !look.classic && !look.reduced_motion && entry.rank >= bursting_rank &&
         entry.style != CalloutStyle::own;
}

/// Whole for most of its time, and then it fades.
float opacity_at(Duration age, Duration life) {
  return std::clamp(4 * (1 - seconds_of(age) / seconds_of(life)), 0.F, 1.F);
}

/// How far below its place it still is, as it springs up.
Vec spring_at(Duration age, const Look& look) {
  return {0, look.reduced_motion || look.classic ? 0 : 12 * std::exp(-16 * seconds_of(age))};
}

}  // namespace

bool Callouts::Shown::is_for(const Look& look) const {
  if (entry->style == CalloutStyle::own)
    return !look.classic && !look.puzzle && !(seats & look.local).empty();
  // The classic theme tells nothing that its figures show.
  return !look.classic ||
         (is_on_pill(entry->style) && moment.kind != MomentKind::level && moment.kind != MomentKind::leader);
}

void Callouts::observe(const View& view, std::span<const Moment> moments, Time now) {
  if (view.phase == Phase::lobby) *this = {};
  std::erase_if(placed_, [&](const Shown& it) { return it.dropped || now - it.at > callout_time; });
  for (const Moment& moment : moments) {
    Shown shown{moment, callout_of(moment), now};
    if (shown.entry == nullptr || shown.entry->style == CalloutStyle::ticker ||
        shown.entry->style == CalloutStyle::hint)
      continue;
    for (const auto seat : {moment.seat, moment.other}) {
      if (seat) shown.seats.insert(*seat);
    }
    // The same deed again nearby takes the place of the last, but points add up.
    std::erase_if(placed_, [&](const Shown& it) {
      return it.at < now && it.moment.kind == moment.kind && moment.kind != MomentKind::points &&
             it.moment.seat == moment.seat && std::abs(it.moment.at.col - moment.at.col) < box_size;
    });
    const bool is_banner = shown.entry->style == CalloutStyle::banner;
    // It takes the place of the last of its kind alone, so that a new leader hides no sudden death.
    if (is_banner) std::erase_if(banners_, [&](const Shown& it) { return it.moment.kind == moment.kind; });
    (is_banner ? banners_ : placed_).push_back(shown);
    until_ = std::max(until_, now + (is_banner ? banner_time : callout_time));
  }
  const auto priority = [this](const Shown& it) { return priority_of(it); };
  while (placed_.size() > most_callouts) placed_.erase(std::ranges::min_element(placed_, {}, priority));
}

void Callouts::draw(Canvas& canvas, const Framing& framing, const View& view, const Look& look, Time now) {
  taken_.clear();
  local_ = look.local;
  if (!showing(now)) return;
  if (view.phase == Phase::playing) draw_banners(canvas, framing.bounds, view, look, now);
  // Among equals, those that already show keep their places.
  std::ranges::stable_sort(placed_, std::greater{}, [this](const Shown& it) { return priority_of(it); });
  for (const Viewport& port : framing.viewports) {
    const float room =
        std::clamp(port.area.w / width_for_a_callout, 5.F, 12.F / real(framing.viewports.size()) + 5);
    draw_in(canvas, port, static_cast<std::size_t>(room), view, look, now);
  }
}

std::pair<bool, int> Callouts::priority_of(const Shown& shown) const {
  return {!(shown.seats & local_).empty(), shown.entry->rank};
}

bool Callouts::covers(const Rect& area) const {
  return std::ranges::any_of(taken_, [&](const Rect& other) { return other.overlaps(area); });
}

void Callouts::draw_in(Canvas& canvas, const Viewport& port, std::size_t room, const View& view,
                       const Look& look, Time now) {
  const std::size_t most = taken_.size() + room;
  for (Shown& shown : placed_) {
    const Duration age = now - shown.at;
    const Vec source{port.rect_of(shown.moment.at).centre().x, port.rect_of(shown.moment.at).y};
    if (shown.dropped || age >= callout_time || !shown.is_for(look) || source.x < port.area.x ||
        source.x >= port.area.right())
      continue;
    shown.dropped = taken_.size() >= most;
    if (shown.dropped) continue;
    const Callout callout = callout_for(shown.moment, view, look.tr);
    const float size = size_of_callout(*shown.entry, !(shown.seats & look.local).empty(), port.cell, look);
    const float risen = port.cell * (1 + (look.reduced_motion ? 0 : seconds_of(age)));
    const auto box =
        find_room(shown, box_of_callout(canvas, source - Vec{0, risen}, callout, size), port, view);
    shown.dropped = !box;
    if (!box) continue;
    taken_.push_back(*box);
    if (has_burst(*shown.entry, look))
      canvas.clipped(port.area,
                     [&] { draw_icon_burst(canvas, source, callout, port.cell, seconds_of(age)); });
    draw_callout(canvas, box->moved(spring_at(age, look)), callout, size, opacity_at(age, callout_time));
  }
}

/// Where it was, or else a little above or below. It keeps off the rows where pieces appear. A new one also
/// keeps off the local pieces, and off all the others if it can.
std::optional<Rect> Callouts::find_room(Shown& shown, const Rect& wanted, const Viewport& port,
                                        const View& view) const {
  const float top = port.rect_of(Cell{std::min(box_size, view.board.height() / 3), 0}).y;
  const auto lifted = [&](float lift) {
    return Rect{std::max(port.area.x, std::min(wanted.x, port.area.right() - wanted.w)),
                std::max(top, std::max(top, wanted.y) - lift * wanted.h), wanted.w, wanted.h};
  };
  if (shown.lift && !covers(lifted(*shown.lift))) return lifted(*shown.lift);
  const std::vector<FallingPiece> pieces = falling_pieces(view);
  for (const bool fussy : {true, false}) {
    for (const float lift : {0.F, 0.6F, 1.2F, 1.8F, 2.4F, -1.2F, 3.F, 3.6F, -1.8F, -2.4F, 4.2F, -3.6F}) {
      const Rect box = lifted(lift);
      const auto is_under = [&](const FallingPiece& it) {
        return (fussy || PieceSet{local_, {}}.contains(it.id)) &&
               port.rect_of(it.piece, view.rules.pieces).overlaps(box);
      };
      if (box.bottom() > port.area.bottom() || covers(box) || std::ranges::any_of(pieces, is_under)) continue;
      shown.lift = lift;
      return box;
    }
  }
  return std::nullopt;
}

void Callouts::draw_banners(Canvas& canvas, const Rect& board, const View& view, const Look& look, Time now) {
  // A highlight has its caption, and these would hide it.
  if (look.focus) return;
  // Below where pieces appear, and above where most stacks reach.
  Vec centre{board.centre().x, board.y + 0.3F * board.h};
  for (const Shown& banner : banners_) {
    const Duration age = now - banner.at;
    if (age >= banner_time || !banner.is_for(look)) continue;
    const Callout callout = callout_for(banner.moment, view, look.tr);
    // Another's triumph should not distract a player.
    const bool is_aside = !look.projected && !look.local.empty() && !banner.seats.empty() &&
                          (banner.seats & look.local).empty();
    float size = is_aside ? text_size::note : text_size::large;
    if (look.projected) size = board.w > wide_board ? text_size::display : text_size::heading;
    for (const float smaller : {text_size::heading, text_size::large, text_size::note}) {
      if (box_of_callout(canvas, centre, callout, size).w > board.w) size = std::min(size, smaller);
    }
    const Rect box = box_of_callout(canvas, centre, callout, size);
    if (has_burst(*banner.entry, look) && !is_aside)
      draw_icon_burst(canvas, centre, callout, 1.2F * size, seconds_of(age));
    draw_callout(canvas, box.moved(spring_at(age, look)), callout, size, opacity_at(age, banner_time));
    taken_.push_back(box);
    centre.y += 1.2F * box.h;
  }
}

}  // namespace interlace
