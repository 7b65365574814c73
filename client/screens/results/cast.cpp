#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "client/draw/board/dockhand.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/hud/hud.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr float cast_member_width = 120;
constexpr float cast_body_height = 68;
constexpr float cast_stars_width = 300;
constexpr std::size_t most_in_cast = 6;
constexpr std::size_t most_beside_stars = 4;

/// The middle one is the largest.
void draw_falling_stars(const ResultsPass& pass, const Rect& area, int earned) {
  Canvas& canvas = pass.ui.canvas;
  for (int star = 0; star < max_stars; ++star) {
    const float side = std::min(area.h, area.w / max_stars) * (star == 1 ? 1.1F : 0.85F);
    const Rect place = area.column(star, max_stars).centred(side, side).moved({0, star == 1 ? 0 : gap});
    canvas.sprite(Sprite::star, place, palette::night);
    const Rect face = place.inset(side / 12).moved({0, side / 90});
    canvas.sprite(Sprite::star, face, palette::control);
    const float arrived = star < earned ? pass.arrival(200ms + star * 250ms) : 0;
    if (arrived > 0)
      canvas.sprite(Sprite::star, face.moved({0, -60 * (1 - arrived)}), faded(palette::gold, arrived));
  }
}

void draw_cast_member(const ResultsPass& pass, Rect area, const SeatView& seat, int turn) {
  Canvas& canvas = pass.ui.canvas;
  const Verdict& verdict = pass.verdict;
  canvas.text(name_label(pass.ui.tr, seat.name), area.cut_bottom(label_height).inset(2, 0),
              {text_size::body, palette::text, Align::centre, true});
  const float hop =
      verdict.festive ? std::sin(std::numbers::pi_v<float> * pass.arrival(turn * 90ms, 700ms)) : 0;
  area.y -= wide_gap * hop;
  Expression face = verdict.stars == 0 ? Expression::stuck : Expression::calm;
  if (verdict.festive) face = Expression::glad;
  draw_portrait(canvas, area.cut_bottom(std::min(area.h, cast_body_height)).inset(small_gap, 0), seat.seat,
                face, seat.team);
  if (!verdict.winners.contains(seat.seat) || area.h < label_height) return;
  const float arrived = pass.arrival(300ms, 600ms);
  canvas.sprite(Sprite::crown, area.moved({0, -60 * (1 - arrived)}), faded(palette::gold, arrived));
}

}  // namespace

void draw_cast(const ResultsPass& pass, const Rect& area) {
  const Verdict& verdict = pass.verdict;
  std::vector<const SeatView*> cast = ranking(pass.view);
  if (!verdict.winners.empty())
    std::erase_if(cast, [&](const SeatView* seat) { return !verdict.winners.contains(seat->seat); });
  cast.resize(std::min(cast.size(), verdict.stars ? most_beside_stars : most_in_cast));
  const int count = static_cast<int>(cast.size());

  const float stars_width = verdict.stars ? cast_stars_width : 0;
  if (verdict.stars) draw_falling_stars(pass, area.centred(stars_width, area.h), *verdict.stars);
  // Around stars, each side has half of them.
  const int on_left = verdict.stars ? (count + 1) / 2 : count;
  const float start =
      area.centre().x - stars_width / 2 - real(on_left) * cast_member_width / (verdict.stars ? 1.F : 2.F);
  for (int index = 0; index < count; ++index) {
    const float left = start + real(index) * cast_member_width + (index < on_left ? 0 : stars_width);
    draw_cast_member(pass, {left, area.y, cast_member_width, area.h}, *cast[index], index);
  }
}

}  // namespace interlace
