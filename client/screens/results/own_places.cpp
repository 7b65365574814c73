#include <algorithm>
#include <iterator>
#include <string>
#include <vector>

#include "client/draw/board/dockhand.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr std::size_t places_abreast = 4;
constexpr float own_place_height = 52;
constexpr float shared_place_width = 196;

std::string place_sentence(const ResultsPass& pass, const RankLine& own, std::span<const RankLine> all) {
  const Translator& tr = pass.ui.tr;
  if (pass.page == ResultsPage::podium)
    return tr("Your place in the cup: {} of {}", own.place,
              pass.view.hall ? std::max(own.place, pass.view.hall->players) : std::ssize(all));
  if (own.who.team && !pass.verdict.team) return tr("Your team drew");
  if (own.who.team) return own.who.team == pass.verdict.team ? tr("Your team won") : tr("Your team lost");
  return std::ranges::count(all, own.place, &RankLine::place) > 1
             ? tr("Your place: {} of {}, shared", own.place, std::ssize(all))
             : tr("Your place: {} of {}", own.place, std::ssize(all));
}

/// Returns its inside, beside the dockhand.
Rect draw_place_plate(Canvas& canvas, const Rect& area, const RankLine& own) {
  canvas.rounded(area, panel_radius, palette::night);
  canvas.frame(area, panel_radius, 2, own.who.team ? team_color(*own.who.team) : seat_color(own.who.seat));
  Rect inside = area.inset(gap, small_gap);
  draw_portrait(canvas, inside.cut_left(1.5F * inside.h, gap), own.who.seat, Expression::calm, own.who.team);
  return inside;
}

void draw_sole_place(const ResultsPass& pass, const Rect& area, const RankLine& own,
                     std::span<const RankLine> all) {
  Canvas& canvas = pass.ui.canvas;
  const std::string sentence = place_sentence(pass, own, all);
  const std::string points = pass.ui.tr("Points: {}", score_label(own.points));
  const TextStyle large{text_size::heading, palette::text, Align::left, true};
  const TextStyle small{text_size::large, palette::accent, Align::right, true};
  const float width =
      canvas.width_of(sentence, large) + canvas.width_of(points, small) + 1.5F * area.h + 3 * gap;
  Rect inside = draw_place_plate(canvas, area.centred(std::min(area.w, width), area.h), own);
  canvas.text(points, inside.cut_right(canvas.width_of(points, small), small_gap), small);
  canvas.text(sentence, inside, large);
}

}  // namespace

std::vector<RankLine> own_lines(const ResultsPass& pass, std::span<const RankLine> all) {
  std::vector<RankLine> own;
  const SeatSet seats = pass.match.lineup().seats();
  std::ranges::copy_if(all, std::back_inserter(own), [&](const RankLine& line) {
    return all.size() > 1 && !line.gone && seats.contains(line.who.seat);
  });
  return own;
}

float own_places_height(std::size_t count) {
  if (count == 0) return 0;
  return count > places_abreast ? 2 * field_height : own_place_height + small_gap;
}

void draw_own_places(const ResultsPass& pass, const Rect& area, std::span<const RankLine> all) {
  const std::vector<RankLine> own = own_lines(pass, all);
  const float arrived = own.empty() ? 0 : pass.arrival(400ms);
  if (arrived == 0) return;
  Rect rest = area.moved({0, small_gap * (1 - arrived)});
  if (own.size() == 1) {
    draw_sole_place(pass, rest.cut_top(own_place_height), own.front(), all);
    return;
  }
  const float height = own.size() > places_abreast ? area.h / 2 : area.h;
  for (std::span left{own}; !left.empty();) {
    const std::span some = left.first(std::min(left.size(), places_abreast));
    left = left.subspan(some.size());
    Rect line = rest.cut_top(height - small_gap, small_gap);
    line = line.centred(real(some.size()) * shared_place_width, line.h);
    for (const RankLine& one : some) {
      Rect inside =
          draw_place_plate(pass.ui.canvas, line.cut_left(shared_place_width).inset(tight_gap, 0), one);
      pass.ui.canvas.text(fmt::format("{}.", one.place), inside.cut_left(28, 2),
                          {text_size::large, medal_color(one.place), Align::left, true});
      pass.ui.canvas.text(name_label(pass.ui.tr, one.who.name), inside,
                          {text_size::body, palette::text, Align::left, true});
    }
  }
}

}  // namespace interlace
