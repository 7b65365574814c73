#include <algorithm>
#include <cmath>

#include "client/draw/board/dockhand.hpp"
#include "client/languages/labels.hpp"
#include "client/screens/results/results_pass.hpp"

namespace interlace {
namespace {

constexpr int podium_steps = 3;
/// The others of a larger tie are in the list beside it.
constexpr int most_on_a_step = 5;
constexpr std::size_t most_in_one_column = 12;
/// A crowd would dwarf it, so they wait so long.
constexpr Duration podium_alone = 8s;

Duration step_due(int place) {
  return (podium_steps - place) * 500ms;
}

/// They stand on the bottom of the area, under their names. Returns what is left over those.
Rect draw_step_holders(const ResultsPass& pass, Rect area, std::span<const RankLine> lines) {
  Canvas& canvas = pass.ui.canvas;
  const int named = std::min(static_cast<int>(lines.size()), most_on_a_step);
  const float width = std::min({area.w / real(named), 0.62F * area.w, 0.55F * area.h});
  Rect feet = area.cut_bottom(width * 2 / 3, tight_gap);
  feet = feet.centred(width * real(named), feet.h);
  const Expression face = lines[0].place == 1 ? Expression::glad : Expression::calm;
  for (const RankLine& line : lines.first(named)) {
    const Rect place = feet.cut_left(width).inset(2, 0);
    // Someone at another table has no seat here, but is there all the same.
    if (!line.gone || pass.view.hall) draw_portrait(canvas, place, line.who.seat, face);
  }
  const float largest = named == 1 ? text_size::display : text_size::heading;
  const TextStyle style{std::floor(std::min({largest, area.w / 6.5F, area.h / real(named + 1) / 1.8F})),
                        palette::text, Align::centre, true};
  const float height = 1.3F * style.size;
  if (named < std::ssize(lines)) {
    canvas.text(pass.ui.tr("and {} more", std::ssize(lines) - named), area.cut_bottom(height),
                {style.size, palette::dim, Align::centre});
  }
  Rect list = area.cut_bottom(real(named) * height);
  for (const RankLine& line : lines.first(named))
    canvas.text(name_label(pass.ui.tr, line.who.name), list.cut_top(height), style);
  return area;
}

/// Each step is a shipping container, in its medal's colour.
void draw_step(const ResultsPass& pass, Rect area, int place, std::span<const RankLine> lines) {
  constexpr int ribs = 9;
  Canvas& canvas = pass.ui.canvas;
  const float height = std::max(area.h * (0.5F - 0.09F * real(place)), 2 * button_height);
  const float risen = pass.arrival(step_due(place), 500ms);
  const Color metal = medal_color(place);
  Rect step = area.cut_bottom(height * risen);
  canvas.rounded(step, control_radius, palette::night);
  canvas.rounded(step.inset(3), control_radius - 3, metal);
  for (int rib = 0; rib < ribs; ++rib)
    canvas.rounded(step.inset(gap).column(rib, ribs, step.w / 18), 3, mixed(metal, palette::night, 0.1F));
  if (risen < 1) return;
  const float size = std::floor(std::min(text_size::giant, step.h / 2));
  step = step.centred(step.w, size + compact_row_height);
  canvas.text(std::to_string(place), step.cut_top(size), {size, palette::night, Align::centre, true});
  canvas.text(pass.ui.tr.plural("{} point", "{} points", static_cast<int>(lines[0].points)),
              step.inset(small_gap, 0), {text_size::heading, palette::night, Align::centre, true});
  Rect over = draw_step_holders(pass, area, lines);
  if (place == 1) canvas.sprite(Sprite::crown, over.cut_bottom(std::min(over.h, 64.F)), palette::gold);
}

float share_beside_podium(std::size_t lines) {
  if (lines <= most_in_one_column) return 0.34F;
  return lines <= 38 ? 0.48F : 0.66F;
}

}  // namespace

std::string cup_headline(const Translator& tr, const View& view) {
  if (!view.cup->is_over()) return tr("The cup after round {} of {}", view.cup->played, view.cup->rounds);
  std::vector<std::string> winners;
  for (const CupStanding& standing : view.cup->standings) {
    if (standing.points == view.cup->standings.front().points) winners.push_back(standing.name);
  }
  if (winners.size() == 1) return tr("{} wins the cup!", name_label(tr, winners.front()));
  if (winners.size() == 2)
    return tr("{} and {} share the cup!", name_label(tr, winners[0]), name_label(tr, winners[1]));
  return tr("{} share the cup!", players_label(tr, static_cast<int>(winners.size())));
}

std::string next_round_label(const Translator& tr, const Cup& cup, const GameBrief& same_game) {
  const std::string game = text_of(tr, cup.mix ? game_entry(game_of_mix(cup.played)).name : same_game.name);
  return cup.played + 1 == cup.rounds ? tr("Next: the last round · {}", game)
                                      : tr("Next: round {} · {}", cup.played + 1, game);
}

void draw_podium(const ResultsPass& pass, Rect area, float deeper) {
  std::array<std::vector<RankLine>, podium_steps> steps;
  std::vector<RankLine> others;
  for (RankLine& line : cup_ranks(pass.view)) {
    line.gained.reset();
    if (line.place <= podium_steps) steps.at(line.place - 1).push_back(line);
    if (line.place > podium_steps || steps.at(line.place - 1).size() > most_on_a_step) others.push_back(line);
  }
  if (!others.empty() && (others.size() <= most_in_one_column || pass.age >= podium_alone)) {
    const float width = area.w * share_beside_podium(others.size());
    Rect side = deeper > 0 ? area.cut_left(width, 2 * gap) : area.cut_right(width, 2 * gap);
    side.h += deeper;
    // A few stand on the same ground as the steps.
    side = side.cut_bottom(std::min(side.h, real(others.size()) * text_size::giant));
    draw_ranks(pass, side, others);
  }
  std::vector places{2, 1, 3};
  std::erase_if(places, [&](int place) { return steps.at(place - 1).empty(); });
  const int count = static_cast<int>(places.size());
  area = area.centred(std::min(area.w, real(count + 1) * 225), area.h);
  for (int index = 0; index < count; ++index)
    draw_step(pass, area.column(index, count, small_gap), places[index], steps.at(places[index] - 1));
}

}  // namespace interlace
