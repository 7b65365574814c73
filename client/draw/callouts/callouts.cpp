#include "client/draw/callouts/callouts.hpp"

#include <cmath>

#include "client/draw/board/falling_pieces.hpp"
#include "client/draw/callouts/callout_box.hpp"
#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr Duration callout_time = 1600ms;
constexpr Duration announcement_time = 2200ms;
constexpr std::size_t most_callouts = 128;
constexpr float wide_board = 1000;
constexpr float width_for_a_callout = 110;

Vec place_of(const Piece& piece, const View& view) {
  const Rect cells = Viewport{}.rect_of(piece, view.rules.pieces);
  return {cells.centre().x, cells.y};
}

/// By its piece, or else at the top of its lane.
std::optional<Vec> place_of(Seat seat, const View& view) {
  if (!view.in_round().contains(seat)) return std::nullopt;
  const auto& piece = view.find(seat)->piece;
  return piece ? place_of(*piece, view) : Vec{real(view.lane(seat).first) + real(box_size) / 2, box_size};
}

std::optional<Vec> place_of(const Event& event, const View& view) {
  using Place = std::optional<Vec>;
  return std::visit(Overloaded{[&](const Delivered& it) -> Place { return place_of(it.piece, view); },
                               [&](const CrateLost& it) -> Place { return place_of(it.piece, view); },
                               [&](const Stole& it) { return place_of(it.from, view); },
                               [&](const Assisted& it) { return place_of(it.to, view); },
                               [&](const KnockedOut& it) -> Place {
                                 return Vec{real(it.lane.first + it.lane.last) / 2,
                                            real(view.board.height()) * 0.45F};
                               },
                               [](const auto&) { return Place{}; }},
                    event);
}

/// An event's rank, as `rank_of` has it for a moment, and whom it concerns.
std::pair<int, SeatSet> weight_of(const Event& event) {
  using Weight = std::pair<int, SeatSet>;
  return std::visit(Overloaded{[](const Delivered& it) { return Weight{4, it.by}; },
                               [](const Stole& it) { return Weight{4, {it.seat, it.from}}; },
                               [](const Assisted& it) { return Weight{4, {it.seat, it.to}}; },
                               [](const KnockedOut& it) { return Weight{7, {it.seat}}; },
                               [](const auto&) { return Weight{6, {}}; }},
                    event);
}

bool is_announced(const Event& event) {
  return std::holds_alternative<SuddenDeath>(event) || std::holds_alternative<LanesMoved>(event) ||
         std::holds_alternative<LifeWon>(event) || std::holds_alternative<StarEarned>(event);
}

bool is_announced(const Moment& moment) {
  using enum Moment::Kind;
  return moment.kind == leader || moment.kind == level || (moment.kind == danger && !moment.seat);
}

/// The other kinds have no words, or are called out as the events that they come from.
bool is_called_out(const Moment& moment) {
  using enum Moment::Kind;
  return moment.kind == points || moment.kind == streak || moment.kind == chain || moment.kind == danger ||
         (moment.kind == clear && moment.count > 1);
}

Typeset typeset_of(const Moment* moment) {
  if (moment == nullptr || moment->kind == Moment::Kind::danger) return Typeset::pill;
  const bool bare = moment->kind == Moment::Kind::points || moment->kind == Moment::Kind::clear;
  return bare ? Typeset::bare : Typeset::bare_with_icon;
}

float size_of_callout(const Moment* moment, bool local, float cell, const Look& look) {
  constexpr std::array sizes{text_size::caption, text_size::body, text_size::large, text_size::heading,
                             text_size::display};
  std::size_t step = cell < 14 && !look.projected ? 0 : 1;
  if (look.projected && cell >= 14) ++step;
  if (typeset_of(moment) == Typeset::pill) return sizes[step];
  if (local || moment->kind != Moment::Kind::points || rank_of(*moment) > 1) ++step;
  if (moment->kind == Moment::Kind::clear && (local || moment->count > 2)) ++step;
  if (moment->kind == Moment::Kind::clear && local && moment->count > 3) ++step;
  return sizes[std::min(step, sizes.size() - 1)];
}

bool has_burst(const Moment* moment, const Look& look) {
  if (look.classic || look.reduced_motion) return false;
  return moment == nullptr || (moment->kind != Moment::Kind::points && moment->kind != Moment::Kind::danger);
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

bool Callouts::Callout::is_for(const Look& look) const {
  if (moment() == nullptr) return true;
  const bool is_private = moment()->kind == Moment::Kind::danger && moment()->seat;
  return !look.classic && (!is_private || (!look.puzzle && !(seats & look.local).empty()));
}

Wording Callouts::Callout::wording(const View& view, const Look& look) const {
  Wording words = std::visit([&](const auto& it) { return wording_of(it, view, look.tr); }, subject);
  if (paid && !look.classic) words.text = look.tr("Delivered!");
  return words;
}

void Callouts::observe(const View& view, std::span<const Event> events, std::span<const Moment> moments,
                       Time now) {
  if (view.phase == Phase::lobby) *this = {};
  std::erase_if(callouts_, [&](const Callout& it) { return it.dropped || now - it.at > callout_time; });
  const auto add = [&](Callout callout) {
    callouts_.push_back(std::move(callout));
    until_ = std::max(until_, now + callout_time);
  };
  SeatSet earners;
  for (const Moment& moment : moments) {
    const SeatSet seats = moment.seat ? SeatSet{*moment.seat} : SeatSet{};
    if (moment.kind == Moment::Kind::points) earners = earners | seats;
    if (is_announced(moment)) {
      announce({moment, now, 0, {}, seats});
    } else if (is_called_out(moment)) {
      add({moment, now, rank_of(moment), {real(moment.at.col) + 0.5F, real(moment.at.row)}, seats});
    }
  }
  for (const Event& event : events) {
    if (const auto place = place_of(event, view)) {
      const auto [rank, seats] = weight_of(event);
      add({event, now, rank, *place, seats,
           std::holds_alternative<Delivered>(event) && !(seats & earners).empty()});
    } else if (is_announced(event)) {
      announce({event, now});
    }
  }
  const auto priority = [this](const Callout& it) { return priority_of(it); };
  while (callouts_.size() > most_callouts) callouts_.erase(std::ranges::min_element(callouts_, {}, priority));
}

/// It takes the place of the last of its kind, so that a new leader hides no sudden death.
void Callouts::announce(Callout callout) {
  const auto kind_of = [](const Callout& it) {
    return it.moment() != nullptr ? std::optional{it.moment()->kind} : std::nullopt;
  };
  std::erase_if(announcements_, [&](const Callout& it) { return kind_of(it) == kind_of(callout); });
  until_ = callout.at + announcement_time;
  announcements_.push_back(std::move(callout));
}

void Callouts::draw(Canvas& canvas, const Framing& framing, const View& view, const Look& look, Time now) {
  taken_.clear();
  local_ = look.local;
  if (!showing(now)) return;
  if (view.phase == Phase::playing) draw_announcement(canvas, framing.bounds, view, look, now);
  // Among equals, those that already show keep their places.
  std::ranges::stable_sort(callouts_, std::greater{}, [this](const Callout& it) { return priority_of(it); });
  for (const Viewport& port : framing.viewports) {
    const float room =
        std::clamp(port.area.w / width_for_a_callout, 5.F, 12.F / real(framing.viewports.size()) + 5);
    draw_in(canvas, port, static_cast<std::size_t>(room), view, look, now);
  }
}

std::pair<bool, int> Callouts::priority_of(const Callout& callout) const {
  return {!(callout.seats & local_).empty(), callout.rank};
}

bool Callouts::covers(const Rect& area) const {
  return std::ranges::any_of(taken_, [&](const Rect& other) { return other.overlaps(area); });
}

void Callouts::draw_in(Canvas& canvas, const Viewport& port, std::size_t room, const View& view,
                       const Look& look, Time now) {
  const std::size_t most = taken_.size() + room;
  for (Callout& callout : callouts_) {
    const Duration age = now - callout.at;
    const Vec source{port.area.x + (callout.place.x - port.first_col) * port.cell,
                     port.area.y + callout.place.y * port.cell};
    if (callout.dropped || age >= callout_time || !callout.is_for(look) || source.x < port.area.x ||
        source.x >= port.area.right())
      continue;
    callout.dropped = taken_.size() >= most;
    if (callout.dropped) continue;
    const Wording wording = callout.wording(view, look);
    const Typeset typeset = typeset_of(callout.moment());
    const float size =
        size_of_callout(callout.moment(), !(callout.seats & look.local).empty(), port.cell, look);
    const float risen = port.cell * (1 + (look.reduced_motion ? 0 : seconds_of(age)));
    const auto box =
        find_room(callout, box_of_words(canvas, source - Vec{0, risen}, wording, typeset, size), port, view);
    callout.dropped = !box;
    if (!box) continue;
    taken_.push_back(*box);
    if (has_burst(callout.moment(), look))
      canvas.clipped(port.area,
                     [&] { draw_icon_burst(canvas, source, wording, port.cell, seconds_of(age)); });
    draw_words(canvas, box->moved(spring_at(age, look)), wording, typeset, size,
               opacity_at(age, callout_time));
  }
}

/// Where it was, or else a little above or below. A new one keeps off the falling pieces if it can.
std::optional<Rect> Callouts::find_room(Callout& callout, const Rect& wanted, const Viewport& port,
                                        const View& view) const {
  const auto lifted = [&](float lift) {
    return Rect{std::max(port.area.x, std::min(wanted.x, port.area.right() - wanted.w)),
                std::max(port.area.y, wanted.y - lift * wanted.h), wanted.w, wanted.h};
  };
  if (callout.lift && !covers(lifted(*callout.lift))) return lifted(*callout.lift);
  const std::vector<FallingPiece> pieces = falling_pieces(view);
  for (const bool fussy : {true, false}) {
    for (const float lift : {0.F, 0.6F, 1.2F, 1.8F, 2.4F, -1.2F, 3.F, 3.6F, -1.8F, -2.4F, 4.2F, -3.6F}) {
      const Rect box = lifted(lift);
      const auto is_under = [&](const FallingPiece& it) {
        return port.rect_of(it.piece, view.rules.pieces).overlaps(box);
      };
      if (box.bottom() > port.area.bottom() || covers(box) ||
          (fussy && std::ranges::any_of(pieces, is_under)))
        continue;
      callout.lift = lift;
      return box;
    }
  }
  return std::nullopt;
}

void Callouts::draw_announcement(Canvas& canvas, const Rect& board, const View& view, const Look& look,
                                 Time now) {
  // A highlight has its caption, and these would hide it.
  if (look.focus) return;
  // Below where pieces appear, and above where most stacks reach.
  Vec centre{board.centre().x, board.y + 0.3F * board.h};
  for (const Callout& announcement : announcements_) {
    const Duration age = now - announcement.at;
    if (age >= announcement_time || !announcement.is_for(look)) continue;
    const Wording wording = announcement.wording(view, look);
    // Another's triumph should not distract a player.
    const bool is_aside = !look.projected && !look.local.empty() && !announcement.seats.empty() &&
                          (announcement.seats & look.local).empty();
    float size = is_aside ? text_size::note : text_size::large;
    if (look.projected) size = board.w > wide_board ? text_size::display : text_size::heading;
    for (const float smaller : {text_size::heading, text_size::large, text_size::note}) {
      if (box_of_words(canvas, centre, wording, Typeset::pill, size).w > board.w)
        size = std::min(size, smaller);
    }
    const Rect box = box_of_words(canvas, centre, wording, Typeset::pill, size);
    if (has_burst(announcement.moment(), look) && !is_aside)
      draw_icon_burst(canvas, centre, wording, 1.2F * size, seconds_of(age));
    draw_words(canvas, box.moved(spring_at(age, look)), wording, Typeset::pill, size,
               opacity_at(age, announcement_time));
    taken_.push_back(box);
    centre.y += 1.2F * box.h;
  }
}

}  // namespace interlace
