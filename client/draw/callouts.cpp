#include "client/draw/callouts.hpp"

#include "client/languages/labels.hpp"
#include "common/base/overloaded.hpp"

namespace interlace {
namespace {

constexpr Duration callout_time = 1600ms;
constexpr Duration announcement_time = 2200ms;
constexpr std::size_t most_callouts = 32;

struct Wording {
  std::string text;
  Color color;
  Sprite icon = Sprite::star;
};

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

Wording callout_for(const Event& event, const View& view, const Translator& tr) {
  const auto name = [&](Seat seat) {
    const SeatView* found = view.find(seat);
    return found != nullptr ? name_label(tr, found->name) : "?";
  };
  return std::visit(
      Overloaded{[&](const Delivered& it) {
                   const std::string points = '+' + score_label(it.points);
                   return it.team ? Wording{points, team_color(*it.team), team_mark(*it.team)}
                                  : Wording{points, palette::good, Sprite::check};
                 },
                 [&](const Stole& it) {
                   return Wording{tr("Steal by {}", name(it.seat)), palette::accent, Sprite::bolt};
                 },
                 [&](const Assisted& it) {
                   return Wording{tr("Assist by {}", name(it.seat)), palette::good, Sprite::plus};
                 },
                 [&](const KnockedOut& it) {
                   const std::string cost = it.points > 0 ? " −" + score_label(it.points) : "";
                   return Wording{tr("{} is knocked out!", name(it.seat)) + cost, palette::bad,
                                  Sprite::burst};
                 },
                 [&](const auto&) {
                   return Wording{tr("Lost"), view.haul ? palette::bad : palette::dim,
                                  view.lives ? Sprite::broken_heart : Sprite::cross};
                 }},
      event);
}

bool is_announced(const Event& event) {
  return std::holds_alternative<SuddenDeath>(event) || std::holds_alternative<LanesMoved>(event) ||
         std::holds_alternative<LifeWon>(event) || std::holds_alternative<StarEarned>(event);
}

Wording announcement_for(const Event& event, const Translator& tr) {
  if (std::holds_alternative<SuddenDeath>(event))
    return {tr("Sudden death! The next score wins."), palette::bad, Sprite::bolt};
  if (std::holds_alternative<LanesMoved>(event))
    return {tr("The lanes have moved"), palette::text, Sprite::arrow_right};
  if (std::holds_alternative<LifeWon>(event)) return {tr("A life won back!"), palette::good, Sprite::heart};
  return {tr("A star earned!"), palette::gold, Sprite::star};
}

/// Whole for most of its time, and then it fades.
float opacity_at(Duration age, Duration life) {
  return std::clamp(4 * (1 - seconds_of(age) / seconds_of(life)), 0.F, 1.F);
}

Rect pill_at(Canvas& canvas, Vec centre, const Wording& wording, float size) {
  const float width = canvas.width_of(wording.text, {size, {}, Align::left, true}) + 2.6F * size;
  return Rect{centre.x, centre.y}.centred(width, 1.7F * size);
}

void draw_pill(Canvas& canvas, Rect pill, const Wording& wording, float size, float opacity) {
  const Color color = faded(wording.color, opacity);
  canvas.rounded(pill, pill.h / 2, faded(palette::night, 0.85F * opacity));
  canvas.frame(pill, pill.h / 2, 2, color);
  pill = pill.inset(0.6F * size, 0);
  canvas.sprite(wording.icon, pill.cut_left(size, 0.3F * size), color);
  canvas.text(wording.text, pill, {size, color, Align::left, true});
}

}  // namespace

void Callouts::observe(const View& view, std::span<const Event> events, Time now) {
  if (view.phase == Phase::lobby) *this = {};
  for (const Event& event : events) {
    if (const auto place = place_of(event, view)) {
      callouts_.push_back({event, *place, now});
      until_ = std::max(until_, now + callout_time);
    } else if (is_announced(event)) {
      announcement_ = {event, {}, now};
      until_ = now + announcement_time;
    }
  }
  while (!callouts_.empty() &&
         (callouts_.size() > most_callouts || now - callouts_.front().at > callout_time))
    callouts_.pop_front();
}

void Callouts::draw(Canvas& canvas, const Viewport& port, const View& view, const Look& look,
                    Time now) const {
  const float size = port.cell < 14 ? text_size::caption : text_size::body;
  std::vector<Rect> taken;
  for (const auto& [event, place, at] : callouts_) {
    const float risen = look.reduced_motion ? 0 : seconds_of(now - at);
    const Vec centre{port.area.x + (place.x - port.first_col) * port.cell,
                     port.area.y + (place.y - 1 - risen) * port.cell};
    if (now - at >= callout_time || centre.x < port.area.x || centre.x >= port.area.right()) continue;
    const Wording wording = callout_for(event, view, look.tr);
    Rect pill = pill_at(canvas, centre, wording, size);
    pill.x = std::max(port.area.x, std::min(pill.x, port.area.right() - pill.w));
    pill.y = std::max(pill.y, port.area.y);
    const auto is_in_the_way = [&](const Rect& other) { return other.overlaps(pill); };
    while (std::ranges::any_of(taken, is_in_the_way)) pill.y += pill.h / 2;
    taken.push_back(pill);
    if (pill.y < port.area.bottom())
      draw_pill(canvas, pill, wording, size, opacity_at(now - at, callout_time));
  }
}

void Callouts::draw_announcement(Canvas& canvas, const Rect& board, const Look& look, Time now) const {
  if (!announcement_ || now - announcement_->at >= announcement_time) return;
  const Wording wording = announcement_for(announcement_->event, look.tr);
  // Below where pieces appear, and above where most stacks reach.
  const Vec centre{board.centre().x, board.y + 0.3F * board.h};
  const float size =
      pill_at(canvas, centre, wording, text_size::large).w > board.w ? text_size::note : text_size::large;
  draw_pill(canvas, pill_at(canvas, centre, wording, size), wording, size,
            opacity_at(now - announcement_->at, announcement_time));
}

}  // namespace interlace
